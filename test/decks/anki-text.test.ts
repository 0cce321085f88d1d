import {expect, test} from 'vitest';
import {htmlToText} from '../../source/content/html/to-text.js';
import {read} from './read.js';

test('reads columns by their headers, and a cloze as one card per number', () => {
	const headers = '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n';
	const notes =
		'g1\tBasic\tLang::Pets\t"a <b>""dog""</b>\nbarks"\tperro<br>can\ttag\ng2\tCloze\tLang\t{{c1::Ser::verb}} is {{c2::to be}}\tIrregular\t\ng3\tBasic\tLang\tno answer\n';
	const {cards, deck, problems} = read('d.txt', headers + notes);
	expect(cards).toEqual(['a "dog" barks|perro\ncan|Pets', '[...] is to be|Ser|Lang', 'Ser is [...]|to be|Lang']);
	expect(deck.cards[1]).toMatchObject({hint: 'verb', note: 'Irregular'});
	expect(problems).toEqual(['10 error']);
});

test('knows an old export by its markup, and leaves a deck about HTML alone', () => {
	expect(read('d.txt', 'help\t:h &lt;term&gt;<br />\nquit\t:q').cards).toEqual(['help|:h <term>|d', 'quit|:q|d']);
	expect(read('d.txt', 'block\t<div>\nbreak\t<br>').cards).toEqual(['block|<div>|d', 'break|<br>|d']);
	expect(read('d.txt', '#separator:Semicolon\n#html:false\nbold;<b>').cards).toEqual(['bold|<b>|d']);
});

test.each([
	['<div>one</div><div><br></div><div>two&nbsp;</div>', 'one\n\ntwo'],
	['<ul><li>a</li><li>b</li></ul>', '- a\n- b'],
	['<style>p {}</style>a<script>b()</script><i style="display: none">c</i>', 'a'],
	['<img src="heart.png"> [sound:beat.mp3]', '[image: heart.png] [sound: beat.mp3]'],
	['10<sup>3</sup> of <code>a &lt; b</code>', '10³ of `a < b`'],
	['<pre><code>if (a)\n  b</code></pre>', '```\nif (a)\n  b\n```'],
])('%s becomes readable text', (html, text) => {
	expect(htmlToText(html)).toBe(text);
});
