const units = {h: 3_600_000, m: 60_000, s: 1000};

const longestLimit = 24 * units.h;

/** In milliseconds, from `10m`, `90s` or `1h30m`. Nothing if it is no such time. */
export function parseDuration(text: string): number | undefined {
	const parts =
		/^(?:(?<h>[\d.]+) ?h)? ?(?:(?<m>[\d.]+) ?m(?:in)?)? ?(?:(?<s>\d+) ?s)?$/i.exec(text.trim())?.groups ?? {};
	const time = Object.entries(units).reduce((sum, [unit, length]) => sum + Number(parts[unit] ?? 0) * length, 0);
	return time >= units.s && time <= longestLimit ? Math.round(time) : undefined;
}

/** `4:07`, or `1:04:07`. */
export function formatDuration(milliseconds: number): string {
	const seconds = Math.round(milliseconds / units.s);
	const minutes = Math.floor(seconds / 60);
	const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
	return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}

/** The time of one game, in milliseconds. It can't be paused. */
export class Clock {
	readonly limit: number | undefined;
	readonly startedAt: number;

	constructor(limit?: number, startedAt = Date.now()) {
		this.limit = limit;
		this.startedAt = startedAt;
	}

	get taken(): number {
		return Math.min(Date.now() - this.startedAt, this.limit ?? Number.POSITIVE_INFINITY);
	}

	/** Nothing without a limit. */
	get left(): number | undefined {
		return this.limit === undefined ? undefined : this.limit - this.taken;
	}

	get isUp(): boolean {
		return this.left === 0;
	}
}
