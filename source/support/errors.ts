/** A failure the learner can act on. Its message is shown as it is, without a stack. */
export class UserError extends Error {}

/** The command line itself is wrong. */
export class UsageError extends UserError {}

const systemCauses: Record<string, string> = {
	EACCES: 'permission denied',
	EPERM: 'permission denied',
	ENOENT: 'no such file or folder',
	ENOTDIR: 'part of the path is not a folder',
	EEXIST: 'a file is in the way',
	EISDIR: 'it is a folder',
	ELOOP: 'its links form a loop',
	ENOSPC: 'the disk is full',
	EDQUOT: 'the disk is full',
	EROFS: 'the disk is read-only',
	ENAMETOOLONG: 'the name is too long',
};

export function codeOf(error: unknown): string | undefined {
	return (error as {code?: string} | undefined)?.code;
}

/** Whether the operating system refused, as opposed to a library failing on what it read. */
export function isSystemError(error: unknown): boolean {
	return /^E[A-Z]+$/.test(String(codeOf(error)));
}

/** Windows refuses to replace a file that is open elsewhere, and says so as if it were a matter of permission. */
export function isOpenElsewhere(error: unknown): boolean {
	const isRename = process.platform === 'win32' && (error as NodeJS.ErrnoException | undefined)?.syscall === 'rename';
	return codeOf(error) === 'EBUSY' || (isRename && /^(?:EPERM|EACCES)$/.test(codeOf(error) ?? ''));
}

/** Why something failed, in words fit for the end of a sentence. */
export function causeOf(error: unknown): string {
	if (isOpenElsewhere(error)) return 'it is open in another program, such as Excel; close it there, and try again';
	return systemCauses[codeOf(error) ?? ''] ?? (error instanceof Error ? error.message : String(error));
}

/** A system's refusal to write a file, as a message for the user. Any other error stays as it is. */
export function asWriteFailure(error: unknown, file: string): unknown {
	return isSystemError(error) ? new UserError(`Cannot write ${file}: ${causeOf(error)}.`) : error;
}
