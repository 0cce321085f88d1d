// How each system's programs play a sound and read a text aloud.

import type {SoundType} from './file-types.js';
import {type Command, firstInstalled} from './programs.js';

/** The script is fixed. What a deck says reaches it only through the environment. */
function powerShell(script: string, env: Record<string, string>): Command {
	return {program: 'powershell', args: ['-NoProfile', '-NonInteractive', '-Command', script], env};
}

const playScript = `Add-Type -AssemblyName PresentationCore; $p = New-Object System.Windows.Media.MediaPlayer;
	$p.Open([Uri]$env:FLASHCARDS_SOUND); $p.Play();
	for ($i = 0; $i -lt 50 -and -not $p.NaturalDuration.HasTimeSpan; $i++) { Start-Sleep -Milliseconds 50 };
	Start-Sleep -Milliseconds ($p.NaturalDuration.TimeSpan.TotalMilliseconds + 200)`;

const speakScript = `Add-Type -AssemblyName System.Speech; $s = New-Object System.Speech.Synthesis.SpeechSynthesizer;
	try { $s.SelectVoiceByHints('NotSet', 'NotSet', 0, [Globalization.CultureInfo]::CreateSpecificCulture($env:FLASHCARDS_LANGUAGE)) } catch {};
	if (-not $env:FLASHCARDS_LANGUAGE.StartsWith($s.Voice.Culture.TwoLetterISOLanguageName)) { throw 'No such voice' };
	$s.Speak($env:FLASHCARDS_TEXT)`;

/** What macOS and Windows play by themselves. */
const systemTypes: SoundType[] = ['wav', 'mp3', 'mp4', 'aac', 'aiff', 'flac'];

/** What PulseAudio and SoX play. */
const unixTypes: SoundType[] = ['wav', 'ogg', 'flac', 'aiff', 'mp3'];

/** `path` is absolute. A player is offered only the types that it plays, as some answer others with noise. */
export function playerFor(path: string, type: SoundType): Command | undefined {
	const only = (types: SoundType[], command: Command): Command[] => (types.includes(type) ? [command] : []);
	return firstInstalled([
		// These two are kept from following a playlist that is named like a sound.
		{
			program: 'mpv',
			args: ['--no-config', '--no-video', '--no-terminal', '--demuxer=lavf', '--access-references=no', '--', path],
		},
		{
			program: 'ffplay',
			args: ['-nodisp', '-autoexit', '-loglevel', 'quiet', '-protocol_whitelist', 'file', '-f', type, '-i', path],
		},
		...only(systemTypes, {program: 'afplay', args: [path]}),
		...only(['mp3'], {program: 'mpg123', args: ['-q', path]}),
		...only(unixTypes, {program: 'paplay', args: ['--', path]}),
		...only(unixTypes, {program: 'play', args: ['-q', '-t', type, path]}),
		...only(['wav'], {program: 'aplay', args: ['-q', path]}),
		...only(systemTypes, powerShell(playScript, {FLASHCARDS_SOUND: path})),
	]);
}

/** macOS chooses a voice by name. These come with it. */
const macVoices: Record<string, string> = {
	de: 'Anna',
	es: 'Mónica',
	fr: 'Thomas',
	it: 'Alice',
	ja: 'Kyoko',
	ko: 'Yuna',
	nl: 'Xander',
	pl: 'Zosia',
	pt: 'Luciana',
	ru: 'Milena',
	zh: 'Tingting',
};

/** espeak has a voice for only a few regions, and calls Chinese by the code of Mandarin. */
function espeakVoiceOf(language: string, code: string): string {
	if (/^(?:en.us|en.gb|pt.br)$/i.test(language)) return language.toLowerCase().replace('_', '-');
	return code === 'zh' ? 'cmn' : code;
}

/** `language` is a code such as `fr` or `pt-BR`. */
export function voiceFor(text: string, language: string): Command | undefined {
	const [code = 'en'] = language.toLowerCase().split(/[-_]/);
	const voice = espeakVoiceOf(language, code);
	// To `say` and to espeak, double brackets start a command.
	const input = text.replaceAll(/[[\]\p{Cc}]/gu, ' ');
	return firstInstalled([
		...(process.platform === 'darwin'
			? [{program: 'say', args: macVoices[code] ? ['-v', macVoices[code]] : [], input}]
			: []),
		{program: 'espeak-ng', args: ['-v', voice, '--stdin'], input},
		{program: 'espeak', args: ['-v', voice, '--stdin'], input},
		powerShell(speakScript, {FLASHCARDS_TEXT: input, FLASHCARDS_LANGUAGE: language.replace('_', '-')}),
	]);
}
