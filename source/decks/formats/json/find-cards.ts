// Finds the cards of a JSON file wherever they are, and whatever else in it looks like cards.

import type {Node} from 'jsonc-parser';
import {namesSide} from '../../tables/field-names.js';
import {propertiesOf} from './nodes.js';
import {isCard} from './read-card.js';

/** `holder` is the array or object that has the items, and `name` is what the file calls it. */
export type CardList = {holder: Node; items: Node[]; name?: string};

export type Found = {
	lists: CardList[];
	/** Lists of other things, which may be cards with keys that we don't know. */
	passedOver: Node[];
};

const isText = (node: Node | undefined): boolean => node?.type === 'string' || node?.type === 'number';

/** `["dog", "perro"]` */
function isPair(node: Node): boolean {
	return node.type === 'array' && node.children?.[0]?.type === 'string' && isText(node.children[1]);
}

/** An object with one side that we know, beside other text: most likely a card with a misspelt key. */
function isNearlyCard(node: Node): boolean {
	const texts = propertiesOf(node).filter(({value}) => isText(value));
	return texts.length > 1 && texts.some(({key}) => namesSide(key));
}

function holdsLists(node: Node): boolean {
	return propertiesOf(node).some(({value}) => value.children?.some(child => child.children));
}

export function findCards(root: Node): Found {
	const lists: Array<CardList & {isSure: boolean}> = [];
	const passedOver: Node[] = [];

	const visitArray = (array: Node, key?: string, name?: string): void => {
		const children = array.children ?? [];
		const isContainer = (child: Node): boolean => !isCard(child) && holdsLists(child);
		const items = children.filter(child => !isContainer(child));
		const isSure =
			items.some(isCard) || ((array === root || key === 'cards') && (items.length > 0 || children.length === 0));
		const isList = isSure || items.some(item => isPair(item) || isNearlyCard(item));
		if (isList) lists.push({holder: array, items, name, isSure});
		else if (items.some(item => propertiesOf(item).filter(({value}) => isText(value)).length > 1))
			passedOver.push(array);
		for (const child of children) {
			if (child.type === 'object') visitObject(child);
			else if (!isList && child.type === 'array') visitArray(child, key, name);
		}
	};

	const visitObject = (object: Node, key?: string): void => {
		const properties = propertiesOf(object);
		const title = properties.find(({key}) => key === 'name' || key === 'title')?.value.value;
		const isInCard = isCard(object);
		// Cards may also be the values of an object, under their ids.
		const items = isInCard ? [] : properties.map(({value}) => value).filter(isCard);
		if (items.length > 0) lists.push({holder: object, items, name: key, isSure: true});
		for (const {key, value} of properties) {
			if (value.type === 'object') visitObject(value, key);
			else if (value.type === 'array' && (!isInCard || value.children?.some(isCard))) {
				visitArray(value, key, object !== root && typeof title === 'string' ? title : key);
			}
		}
	};

	if (root.type === 'array') visitArray(root);
	else visitObject(root);
	const isLoneCard = lists.length === 0 && isCard(root);
	if (isLoneCard) return {lists: [{holder: root, items: [root]}], passedOver: []};
	// Any JSON may have pairs of strings. They are cards only in a file that has some for sure.
	return lists.some(list => list.isSure) ? {lists, passedOver} : {lists: [], passedOver: []};
}
