// A process of its own, which gives a long log its first backup. It takes the data folder.

import {setPriority} from 'node:os';
import {Database} from '../../support/sqlite.js';
import {databasePath} from '../log/database.js';
import {backUp, backupPath} from './backup.js';

const home = process.argv[2] as string;
setPriority(19);
const database = new Database(databasePath(home), {readOnly: true, timeout: 10_000});
backUp(database, backupPath(home), 0);
database.close();
