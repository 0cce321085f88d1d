// Each script finds the command among the words typed so far, and offers its flags, a flag's values, or paths.

import {UsageError} from '../support/errors.js';
import {listChoices} from '../support/text.js';
import type {Run} from './arguments.js';
import {print} from './output.js';
import {
	type Command,
	commands,
	type Flag,
	type FlagName,
	flags,
	namesPath,
	play,
	shellNames,
	spellingOf,
} from './table.js';

type Entry = Flag & {spelling: string};

const entryOf = (name: FlagName): Entry => ({...flags[name], spelling: spellingOf(name)});

const everywhere: Entry[] = [
	{spelling: '--help', about: 'Show the usage'},
	{spelling: '--version', about: 'Show the version'},
];

const flagsOf = (command: Command): Entry[] => [...command.flags.map(entryOf), ...everywhere];

const spellingsOf = (entries: readonly Entry[]): string[] => entries.map(({spelling}) => spelling);

const named = Object.entries<Command>(commands);

const names = Object.keys(commands);

const withValues = (Object.keys(flags) as FlagName[]).map(entryOf).filter(({value}) => value);

/** In single quotes, for a shell that writes one inside them as `escaped`. */
const quoted = (text: string, escaped = `'\\''`): string => `'${text.replaceAll("'", escaped)}'`;

function bash(): string {
	const offer = ({choices, value}: Entry): string =>
		choices ? `words=${quoted(choices.join(' '))}` : namesPath(value) ? 'paths=1' : ':';
	const operand = ({choices, operands}: Command): string =>
		choices ? `operands=${quoted(choices.join(' '))}` : namesPath(operands) ? 'paths=1' : ':';
	return `_flashcards() {
  local current=\${COMP_WORDS[COMP_CWORD]} flags operands= words= paths= match
  case \${COMP_WORDS[COMP_CWORD-1]} in
${withValues.map(entry => `    ${entry.spelling}) ${offer(entry)} ;;`).join('\n')}
    *)
      case $([ "$COMP_CWORD" -gt 1 ] && echo "\${COMP_WORDS[1]}") in
${named.map(([name, command]) => `        ${name}) flags=${quoted(spellingsOf(flagsOf(command)).join(' '))}; ${operand(command)} ;;`).join('\n')}
        *) flags=${quoted(spellingsOf(flagsOf(play)).join(' '))}; paths=1; [ "$COMP_CWORD" = 1 ] && operands=${quoted(names.join(' '))} ;;
      esac
      case $current in -*) words=$flags paths= ;; *) words=$operands ;; esac ;;
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  if [ -n "$paths" ]; then
    while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen -f -- "$current")
  fi
}
complete -o filenames -F _flashcards flashcards`;
}

function zsh(): string {
	const action = (choices: Flag['choices'], value?: string): string =>
		choices ? `(${choices.join(' ')})` : namesPath(value) ? '_files' : ' ';
	const spec = ({spelling, about, value, choices, isMultiple}: Entry): string =>
		quoted(`${isMultiple ? '*' : ''}${spelling}[${about}]${value ? `:${value}:${action(choices, value)}` : ''}`);
	const argumentsOf = (command: Command): string =>
		`_arguments ${flagsOf(command).map(spec).join(' ')} ${quoted(`*: :${action(command.choices, command.operands)}`)}`;
	return `#compdef flashcards
_flashcards() {
  local -a subcommands=(${named.map(([name, {about}]) => quoted(`${name}:${about}`)).join(' ')})
  case $((( CURRENT > 2 )) && print -r -- $words[2]) in
${named.map(([name, command]) => `    ${name}) shift words; (( CURRENT-- )); ${argumentsOf(command)} ;;`).join('\n')}
    *)
      (( CURRENT == 2 )) && [[ $PREFIX != -* ]] && _describe command subcommands
      ${argumentsOf(play)} ;;
  esac
}
if [[ $funcstack[1] == _flashcards ]]; then _flashcards "$@"; else compdef _flashcards flashcards; fi`;
}

function fish(): string {
	const text = (plain: string): string => quoted(plain, "\\'");
	const line = (condition: string, rest: string): string => `complete -c flashcards -n ${text(condition)} ${rest}`;
	const flagLine = (condition: string, {spelling, about, value, choices}: Entry): string => {
		const takes = choices ? ` -xa ${text(choices.join(' '))}` : !value ? '' : namesPath(value) ? ' -rF' : ' -x';
		return line(condition, `-l ${spelling.slice(2)} -d ${text(about)}${takes}`);
	};
	const lines = named.flatMap(([name, command]) => {
		const condition = `__fish_seen_subcommand_from ${name}`;
		return [
			line('__fish_is_first_token', `-a ${name} -d ${text(command.about)}`),
			...(namesPath(command.operands) ? [] : [line(condition, `-fa ${text(command.choices?.join(' ') ?? '')}`)]),
			...flagsOf(command).map(entry => flagLine(condition, entry)),
		];
	});
	const inPlay = `not __fish_seen_subcommand_from ${names.join(' ')}`;
	return [...lines, ...flagsOf(play).map(entry => flagLine(inPlay, entry))].join('\n');
}

/** Where it offers nothing, PowerShell offers paths by itself. */
function powershell(): string {
	const list = (words: readonly string[] = []): string => `@(${words.map(word => quoted(word, "''")).join(', ')})`;
	const table = (entries: Array<[string, readonly string[] | undefined]>): string =>
		`@{\n${entries.map(([key, words]) => `    '${key}' = ${list(words)}\n`).join('')}  }`;
	return `Register-ArgumentCompleter -Native -CommandName flashcards, flashcards.cmd -ScriptBlock {
  param($current, $line, $cursor)
  $values = ${table([...withValues.map(({spelling, choices}): [string, Flag['choices']] => [spelling, choices]), ['completions', shellNames]])}
  $flags = ${table(named.map(([name, command]) => [name, spellingsOf(flagsOf(command))]))}
  $before = @($line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  $words = if ($values.ContainsKey($before[-1])) { $values[$before[-1]] }
    elseif ($current -notlike '-*') { if ($before.Count -eq 1 -and $current) { ${list(names)} } }
    elseif ($before.Count -gt 1 -and $flags.ContainsKey($before[1])) { $flags[$before[1]] }
    else { ${list(spellingsOf(flagsOf(play)))} }
  $words | Where-Object { $_ -and $_.StartsWith($current) } | ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
}`;
}

const scripts = {bash, zsh, fish, powershell} satisfies Record<(typeof shellNames)[number], () => string>;

export const run: Run = ([given = '']) => {
	const shell = shellNames.find(name => name === given.toLowerCase().replace(/^pwsh$/, 'powershell'));
	if (!shell)
		throw new UsageError(`There are completions for ${listChoices(shellNames, 'and')}, and not for "${given}".`);
	print(scripts[shell]());
};
