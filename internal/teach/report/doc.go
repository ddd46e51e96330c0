// Package report writes what has been released for good: the hint and the short
// review of -coach and review, and the JSON. Recorded sessions and programs rely
// on every byte, so it shares no sentence with the lessons.
//
// The JSON is one line. This is a [Game], less its plan:
//
//	{"moves":"4141414","result":"X","slips":[{"disc":6,"side":"O","column":1,"kind":"missed-block","better":[4],"line":"4"}],"plan":...}
package report
