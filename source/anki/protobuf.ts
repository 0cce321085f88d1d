type Field = [number: number, value: number | Buffer];

/** The numbers and byte strings of a protobuf message, in order: all that Anki's packages need. */
export function protobufFields(bytes: Uint8Array): Field[] {
	const fields: Field[] = [];
	let offset = 0;
	const readVarint = (): number => {
		let value = 0;
		for (let scale = 1; offset < bytes.length; scale *= 128) {
			const byte = bytes[offset++] ?? 0;
			value += (byte & 0x7f) * scale;
			if (byte < 0x80) break;
		}
		return value;
	};
	while (offset < bytes.length) {
		const tag = readVarint();
		const [field, wireType] = [Math.floor(tag / 8), tag % 8];
		if (wireType === 0) {
			fields.push([field, readVarint()]);
			continue;
		}
		const length = wireType === 2 ? readVarint() : wireType === 1 ? 8 : 4;
		fields.push([field, Buffer.from(bytes.subarray(offset, offset + length))]);
		offset += length;
	}
	return fields;
}

/** For a message in which no field is repeated. */
export function readProtobuf(bytes: Uint8Array): Map<number, number | Buffer> {
	return new Map(protobufFields(bytes));
}
