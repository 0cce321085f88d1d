import {expect, test, vi} from 'vitest';
import {dayOf, describeDay, formatDay} from '../../source/support/day.js';

test.each([
	['America/New_York', '2025-03-09T07:59:00Z', '2025-03-08'],
	['America/New_York', '2025-03-09T08:00:00Z', '2025-03-09'],
	['America/New_York', '2025-11-02T08:59:00Z', '2025-11-01'],
	['America/New_York', '2025-11-02T09:00:00Z', '2025-11-02'],
	['Asia/Tokyo', '2024-12-31T18:59:00Z', '2024-12-31'],
	['Asia/Tokyo', '2024-12-31T19:00:00Z', '2025-01-01'],
])('in %s, %s belongs to %s', (zone, time, day) => {
	vi.stubEnv('TZ', zone);
	expect(formatDay(dayOf(Date.parse(time)))).toBe(day);
});

test('days read as people say them', () => {
	const days = [-1, 0, 1, 3, 90, -1000].map(day => describeDay(day, 0));
	expect(days).toEqual(['yesterday', 'today', 'tomorrow', 'in 3 days', 'in 3 months', '3 years ago']);
});
