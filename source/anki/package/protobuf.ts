type Value = bigint | Buffer;

/** A protobuf message, read without its schema: the caller knows what each field is. One that is left out is zero or empty. */
export class Message {
	readonly #fields = new Map<number, Value[]>();
	readonly #bytes: Buffer;
	#offset = 0;

	constructor(bytes: unknown) {
		this.#bytes =
			bytes instanceof Uint8Array ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) : Buffer.alloc(0);
		while (this.#offset < this.#bytes.length) {
			const tag = Number(this.#readVarint());
			const field = Math.floor(tag / 8);
			const value = this.#readValue(tag % 8);
			if (!this.#fields.get(field)?.push(value)) this.#fields.set(field, [value]);
		}
	}

	has(field: number): boolean {
		return this.#fields.has(field);
	}

	long(field: number): bigint {
		const value = this.#fields.get(field)?.at(-1);
		return typeof value === 'bigint' ? BigInt.asIntN(64, value) : 0n;
	}

	number(field: number): number {
		return Number(this.long(field));
	}

	/** Null for an optional field that is not set. */
	numberIfSet(field: number): number | null {
		return this.has(field) ? this.number(field) : null;
	}

	flag(field: number): boolean {
		return this.long(field) !== 0n;
	}

	text(field: number): string {
		return this.#buffers(field).at(-1)?.toString() ?? '';
	}

	/** Each as short as it can be written, so that 0.9 is not 0.899999976. */
	floats(field: number): number[] {
		const bytes = Buffer.concat(this.#buffers(field));
		return Array.from({length: bytes.length >> 2}, (_, index) => {
			const float = bytes.readFloatLE(index * 4);
			const short = Number(float.toPrecision(6));
			return Math.fround(short) === float ? short : float;
		});
	}

	float(field: number): number {
		return this.floats(field)[0] ?? 0;
	}

	/** A packed list of numbers below 128. */
	smallNumbers(field: number): number[] {
		return [...Buffer.concat(this.#buffers(field))];
	}

	message(field: number): Message {
		return new Message(this.#buffers(field).at(-1));
	}

	messages(field: number): Message[] {
		return this.#buffers(field).map(bytes => new Message(bytes));
	}

	#buffers(field: number): Buffer[] {
		return (this.#fields.get(field) ?? []).filter(value => typeof value !== 'bigint');
	}

	#readVarint(): bigint {
		let value = 0n;
		for (let shift = 0n; shift < 70n; shift += 7n) {
			const byte = this.#bytes[this.#offset++] ?? 0;
			value |= BigInt(byte & 0x7f) << shift;
			if (byte < 0x80) break;
		}
		return value;
	}

	#readValue(wireType: number): Value {
		if (wireType === 0) return this.#readVarint();
		const length = wireType === 2 ? Number(this.#readVarint()) : wireType === 1 ? 8 : 4;
		this.#offset += length;
		return this.#bytes.subarray(this.#offset - length, this.#offset);
	}
}
