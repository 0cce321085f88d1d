/** By name, with its backslash. */
export type Macros = Readonly<Record<string, string>>;

const command =
	/^\\(?:(?:re)?newcommand|providecommand|def|(?<operator>DeclareMathOperator))\*? *\{?(?<name>\\[a-zA-Z]+)\}?(?:\[\d\]|#\d)* *\{(?<body>.*)\}$/;

/** Reads a `macros.tex`. Each line is a name and what it stands for, as hashcards has it, or a `\newcommand`. */
export function readMacros(text: string): Macros {
	const entries = text.split('\n').flatMap(written => {
		const line = written
			.slice(0, 2000)
			.replace(/(?<!\\)%.*/, '')
			.trim();
		const {name, body, operator} =
			(command.exec(line) ?? /^(?<name>\\[a-zA-Z]+)\s+(?<body>.+)/.exec(line))?.groups ?? {};
		return name ? [[name, operator ? `\\operatorname{${body}}` : body]] : [];
	});
	return Object.fromEntries(entries);
}
