import fc from 'fast-check';
import {expect, test} from 'vitest';
import {mergeTags, mergeWords} from '../../source/anki/merge/words.js';

test.each([
	[
		'different words',
		'give teh drug daily',
		'give the drug daily',
		'give teh drug twice daily',
		'give the drug twice daily',
	],
	['one change made twice', 'a teh b', 'a the b c', 'a the b', 'a the b c'],
	['our marks and their word', 'see teh note', 'see teh **[[note]]**', 'see the note', 'see the **[[note]]**'],
	['one dose', 'give 50 mg', 'give 5 mg', 'give 0.5 mg', 'give 5 (conflict, Anki has: 0.5) mg'],
	['the two ends of one name', 'vitamin B12', 'vitamin B6', 'vitamin C12', 'vitamin B6 (conflict, Anki has: C12)'],
	['a word that the other side removed', 'a b c', 'a c', 'a x c', 'a x c'],
	['characters without spaces', '我是学生', '他是学生', '我是老师', '他是老师'],
])('merges changes to %s', (_, base, ours, theirs, merged) => {
	expect(mergeWords(base, ours, theirs)).toBe(merged);
});

test('a merge keeps every word that a side added, or that neither removed', () => {
	const edits = fc.array(fc.tuple(fc.nat(8), fc.constantFrom('add', 'remove', 'replace')), {maxLength: 5});
	const base = ['one', 'two', 'three', 'four', 'five', 'six'];
	const edited = (steps, side) =>
		steps.reduce(
			(words, [at, kind], index) =>
				words.toSpliced(at, Number(kind !== 'add'), ...(kind === 'remove' ? [] : [side + index])),
			base,
		);
	fc.assert(
		fc.property(edits, edits, (one, other) => {
			const ours = edited(one, 'here');
			const theirs = edited(other, 'there');
			const merged = mergeWords(...[base, ours, theirs].map(words => words.join(' '))).match(/\w+/g) ?? [];
			const wanted = [...ours, ...theirs].filter(
				word => !base.includes(word) || (ours.includes(word) && theirs.includes(word)),
			);
			expect(merged).toEqual(expect.arrayContaining(wanted));
		}),
		{numRuns: 500},
	);
});

test('tags that either side added stay, and those that either removed go', () => {
	expect(mergeTags(['a', 'b', 'c'], ['A', 'b', 'ours'], ['a', 'c', 'theirs'])).toEqual(['A', 'ours', 'theirs']);
});
