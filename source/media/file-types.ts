// What a file really is, by its first bytes. Its name may say anything.

const pictures = {
	png: /^\x89PNG\r\n/,
	jpeg: /^\xff\xd8\xff/,
	gif: /^GIF8[79]a/,
	webp: /^RIFF.{4}WEBP/s,
	avif: /^.{4}ftypavi[fs]/s,
	svg: /^(?:\xef\xbb\xbf)?\s*(?:<!--(?:(?!-->).)*-->[^<]*|<(?:\?|!(?!--))[^<]*)*<(?:svg:)?svg[\s>]/s,
};

/** By the names that ffmpeg has for them. */
const sounds = {
	wav: /^RIFF.{4}WAVE/s,
	ogg: /^OggS/,
	flac: /^fLaC/,
	aiff: /^FORM.{4}AIF[FC]/s,
	mp4: /^.{4}ftyp(?:M4A |mp4|iso|3gp|dash)/s,
	// biome-ignore lint/suspicious/noControlCharactersInRegex: the file starts so
	webm: /^\x1aE\xdf\xa3/,
	aac: /^\xff[\xf0\xf1\xf8\xf9]/,
	mp3: /^\xff[\xe2\xe3\xf2\xf3\xfa\xfb]/,
};

export type PictureType = keyof typeof pictures;
export type SoundType = keyof typeof sounds;

function typeAmong<Type extends string>(types: Record<Type, RegExp>, bytes: Buffer): Type | undefined {
	const start = bytes.toString('latin1', 0, 65_536);
	return (Object.keys(types) as Type[]).find(type => types[type].test(start));
}

export function pictureTypeOf(bytes: Buffer): PictureType | undefined {
	return typeAmong(pictures, bytes);
}

export function soundTypeOf(bytes: Buffer): SoundType | undefined {
	// Anything can follow a tag of titles, even a playlist, so what follows is what counts.
	const hasTag = bytes.toString('latin1', 0, 3) === 'ID3';
	const tagLength = hasTag ? 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
	const rest = bytes.subarray(tagLength);
	const padding = hasTag ? Math.max(0, rest.findIndex(Boolean)) : 0;
	return typeAmong(sounds, rest.subarray(padding));
}
