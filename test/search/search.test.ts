import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Catalogue} from '../../source/catalogue/catalogue.js';
import {searchCompleter, tagFinder} from '../../source/search/complete.js';
import {numberedMatcherFor} from '../../source/search/filter.js';
import {parseSearch, quoted} from '../../source/search/parse.js';
import {openProfile, playThrough, skipDays, startGame} from '../support/profile.js';
import {scratch} from '../support/scratch.js';

const files = {
	'body/heart.md': `# Valves
Q: mitral
A: between the left atrium and the **left ventricle**
Tags: #Step::Heart::Left_side

Q: tricuspid
A: right atrium, left out
Tags: #Step::Heart

# Drugs
Q: furosemide
A: loop diurétique
Note: Ototoxic.
Tags: #Step::Renal::Diuretics #Step::Heart::Failure
`,
	'code.csv': 'question,answer,category,tags\n#include,header,C,\nf(x),100% or not,Maths,hearts\n',
};

function searcher(decks = files) {
	const folder = scratch(decks);
	const profile = openProfile();
	const find = query =>
		new Catalogue(folder, profile)
			.select()
			.find(parseSearch(query).search)
			.map(({card}) => card.question);
	return {folder, profile, find};
}

test.each([
	['left atrium', 'mitral tricuspid'],
	['"left atrium"', 'mitral'],
	['"the left ventricle"', 'mitral'],
	['DIURETIQUE', 'furosemide'],
	['ototoxic', 'furosemide'],
	['mi*al', 'mitral'],
	['mitral or header', 'mitral #include'],
	['atrium -mitral', 'tricuspid'],
	['-(atrium or loop)', '#include f(x)'],
	['(mitral or loop) #Renal', 'furosemide'],
	['mitral or loop #Renal', 'mitral furosemide'],
	['#Step::Heart::Left_side', 'mitral'],
	['#Heart::Failure', 'furosemide'],
	['#heart', 'mitral tricuspid furosemide'],
	['#leftside', 'mitral'],
	['#diur', 'furosemide'],
	['#Step::R*', 'furosemide'],
	['#Heart -#Renal', 'mitral tricuspid'],
	['#/Heart', ''],
	['-tag:*', '#include'],
	['#include', '#include'],
	['f(x)', 'f(x)'],
	['"100% or"', 'f(x)'],
	['_', 'mitral'],
	["' OR 1=1 --", ''],
	['deck:code', '#include f(x)'],
	['deck:body', 'mitral tricuspid furosemide'],
	['category:valves', 'mitral tricuspid'],
	['"category:Drugs" is:new', 'furosemide'],
])('%s finds "%s"', (query, found) => {
	expect(parseSearch(query).mistake).toBeUndefined();
	expect(searcher().find(query).join(' ')).toBe(found);
});

test.each([
	['is:late', 'There is no is:late. Use due, new'],
	['missed:week', 'a number of days'],
	['"left atrium', 'is not closed'],
	['(a or b', 'A ( is not closed'],
	['a) b', 'has no ('],
	['a or', 'needs something on each side'],
	['deck:', 'the name of a deck'],
	[`${'('.repeat(30)} a`, 'at most 20 deep'],
	['a '.repeat(2000), 'at most 1000 terms'],
])('the mistake in %.20s is explained', (query, mistake) => {
	expect(parseSearch(query).mistake).toContain(mistake);
});

test('missed:N finds a card that was missed in those days, though it was then got right', () => {
	const {folder, profile, find} = searcher({'a.csv': 'one,1\ntwo,2\n'});
	const session = startGame(profile, folder);
	session.takeTurn('9');
	playThrough(session);
	expect(find('is:missed')).toEqual([]);
	expect(find('missed:1')).toEqual(['one']);
	skipDays(6);
	expect(find('missed:7')).toEqual(['one']);
	expect(find('missed:6')).toEqual([]);
});

test('any text is a search, and with a minus before it finds the other cards', () => {
	const {find} = searcher();
	const piece = fc.constantFrom(...'( ) " * \\ - # or is: is:new deck: left [ ? % :: /'.split(' '), ' ', ' ');
	fc.assert(
		fc.property(fc.array(piece, {maxLength: 8}), pieces => {
			const query = pieces.join('');
			const found = find(query);
			if (query.trim() === '' || parseSearch(query).mistake || parseSearch(`-( ${query} )`).mistake) return;
			expect(found.length + find(`-( ${query} )`).length).toBe(5);
		}),
	);
});

test('a name in quotes is one term, with the name as its text', () => {
	fc.assert(
		fc.property(fc.string({minLength: 1}), name => {
			const [term] = parseSearch(`category:${quoted(name)}`).search.parts[0].parts[0].parts;
			expect(term.pattern).toEqual([name]);
		}),
	);
});

test('completion offers first the tags whose last name starts so, and keeps the rest of the search', () => {
	const find = tagFinder(() => ['#Step::Renal::Acid_base', 'Adrenal', 'Week 120', 'Long::Week 12']);
	expect(find('ren')).toEqual(['#Step::Renal', 'Adrenal', '#Step::Renal::Acid_base']);
	expect(find('week12')).toEqual(['Long::Week 12', 'Week 120']);
	expect(searchCompleter(find)('valve -#week_120')[0].text).toBe('valve -#"Week 120"');
	expect(searchCompleter(find)('ren')).toEqual([]);
});

test('among topics, a number is found whole', () => {
	expect(['lecture 03', 'lecture 30', '3 lectures'].filter(numberedMatcherFor('lecture 3'))).toEqual([
		'lecture 03',
		'3 lectures',
	]);
});
