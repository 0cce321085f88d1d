import {loadLibrary} from '../../support/libraries.js';

type Value = bigint | Buffer;

/** A protobuf message, read without its schema: the caller knows what each field is. One that is left out is zero or empty. */
export class Message {
	readonly #fields = new Map<number, Value[]>();

	constructor(bytes: unknown) {
		const {BinaryReader, WireType} = loadLibrary('@bufbuild/protobuf/wire');
		const reader = new BinaryReader(bytes instanceof Uint8Array ? bytes : new Uint8Array());
		while (reader.pos < reader.len) {
			const [field, type] = reader.tag();
			const values = this.#fields.get(field) ?? [];
			if (type === WireType.Varint) values.push(BigInt(reader.int64()));
			else values.push(Buffer.from(type === WireType.LengthDelimited ? reader.bytes() : reader.skip(type)));
			this.#fields.set(field, values);
		}
	}

	has(field: number): boolean {
		return this.#fields.has(field);
	}

	long(field: number): bigint {
		const value = this.#fields.get(field)?.at(-1);
		return typeof value === 'bigint' ? value : 0n;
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
}
