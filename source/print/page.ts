import {type Content, Html, html} from './html.js';

const style = new Html(`
@page {margin: 18mm}
body {font: 11pt/1.45 system-ui, sans-serif; color: #111; background: #fff; max-width: 46em; margin: 2em auto; padding: 0 1em}
h1 {font-size: 1.7em; line-height: 1.2; margin: 0 0 .6em; overflow-wrap: anywhere}
h2 {font-size: 1.1em; margin: 1.5em 0 .5em; padding-bottom: .15em; border-bottom: 1px solid #999; break-after: avoid}
p {margin: .3em 0}
img {max-width: 100%; max-height: 65mm; vertical-align: top; margin: .2em 0}
pre {white-space: pre-wrap; margin: .3em 0; padding: .4em .6em; border: 1px solid #ccc; tab-size: 4}
math {font-size: 1.1em}
table {border-collapse: collapse}
.text {white-space: pre-wrap; overflow-wrap: anywhere}
.text th, .text td {border: 1px solid #bbb; padding: .1em .5em}
.facts {display: grid; grid-template-columns: max-content 1fr; gap: .25em 1.2em; margin: 0 0 1em}
.facts dd {margin: 0}
.facts dt, .aside {color: #555}
.blank {display: inline-block; min-width: 7em; border-bottom: 1px solid #111}
.blank.long {min-width: 18em}
.rule {height: 1.9em; border-bottom: 1px solid #999}
.score {font-size: 1.2em; font-weight: 600}
.categories {width: 100%}
.categories td {padding: .15em .8em .15em 0}
.categories td:nth-child(2) {width: 40%}
.categories td:nth-child(n + 3) {text-align: right; white-space: nowrap}
.bar {height: .6em; border: 1px solid #555}
.bar div {border-top: .6em solid #555}
.question {display: grid; grid-template-columns: 2.4em minmax(0, 1fr) max-content; gap: 0 .6em; margin: 0 0 .9em; break-inside: avoid}
.question > :first-child {text-align: right; font-weight: 600}
.question > :last-child {text-align: right}
.option {display: grid; grid-template-columns: 1.4em 1.7em minmax(0, 1fr)}
.right {color: #0b6b2a}
.wrong {color: #b3261e}
.key {break-before: page; margin-top: 4em}
.key .question {margin-bottom: .3em}
@media print {body {max-width: none; margin: 0; padding: 0} .key {margin-top: 0}}
`);

/** A whole page. Its policy lets it run nothing and fetch nothing. */
export function page(title: string, body: Content): string {
	return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${style}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}

export const lineToWriteOn = html`<span class="blank long"></span>`;

export function facts(entries: Record<string, Content>): Html {
	const given = Object.entries(entries).filter(([, value]) => value);
	return html`<dl class="facts">${given.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>\n`;
}

/** A numbered entry, with something at its right such as its points. */
export function entry(number: number | undefined, body: Content, margin?: Content): Html {
	return html`<div class="question"><div>${number}.</div><div>${body}</div><div>${margin}</div></div>\n`;
}
