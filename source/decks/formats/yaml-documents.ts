import type {Document} from 'yaml';
import {UserError} from '../../support/errors.js';
import {loadLibrary} from '../../support/libraries.js';
import {formatCount} from '../../support/text.js';
import {limits, nestedTooDeeply} from '../limits.js';

function tooLong(limit: number, unit: string): UserError {
	return new UserError(`the file is longer than the limit of ${formatCount(limit)} ${unit} for YAML; split it up`);
}

/** Each may be a fault of its own. Those for a letter are left out, as some programs write every foreign letter so. */
const doubtfulEscape = /\\(?!u[\da-fA-F]{4}|x[\da-fA-F]{2})/g;

/** The parser keeps some 500 bytes for each token, and the lexer nothing. */
function checkSize(text: string): void {
	if (text.length > limits.yamlLength) throw tooLong(limits.yamlLength, 'characters');
	const {Lexer, CST} = loadLibrary('yaml');
	let tokens = 0;
	let depth = 0;
	for (const token of new Lexer().lex(text)) {
		if (token === '[' || token === '{') depth++;
		else if (token === ']' || token === '}') depth = Math.max(0, depth - 1);
		else if (token === CST.FLOW_END) depth = 0;
		if (depth > limits.jsonDepth) throw new UserError(nestedTooDeeply);
		tokens += 1 + (token.startsWith('"') ? (token.match(doubtfulEscape)?.length ?? 0) : 0);
		if (tokens > limits.yamlTokens) throw tooLong(limits.yamlTokens, 'keys, values and marks');
	}
}

/** Parses YAML within bounds of time and memory, however broken it is. */
export function yamlDocuments(text: string): Document.Parsed[] {
	checkSize(text);
	// The parser makes an Error of every fault, and their stack traces would cost more than the parsing.
	const {stackTraceLimit} = Error;
	Error.stackTraceLimit = 0;
	try {
		// With the failsafe schema every value is text, so that `no`, `007` and `1.50` stay as they are written.
		const options = {schema: 'failsafe', uniqueKeys: false, prettyErrors: false} as const;
		return [...loadLibrary('yaml').parseAllDocuments(text, options)];
	} finally {
		Error.stackTraceLimit = stackTraceLimit;
	}
}
