// Package report writes what has been released for good: the hint and the short
// review of -coach and review, and the JSON. Recorded sessions and programs rely
// on every byte, so it shares no sentence with the lessons.
package report
