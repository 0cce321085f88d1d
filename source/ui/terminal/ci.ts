/** With these set, Ink and its colours take even a real terminal for a log. They look once, as they load. */
const variables = ['CI', 'CONTINUOUS_INTEGRATION'];

export async function loadWithoutCi<Module>(load: () => Promise<Module>): Promise<Module> {
	const original = {...process.env};
	for (const name of variables) delete process.env[name];
	try {
		return await load();
	} finally {
		for (const name of variables) if (name in original) process.env[name] = original[name];
	}
}
