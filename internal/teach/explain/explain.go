// Package explain puts the coach's values into words and pictures, in lines of
// at most 80 characters. It never searches.
//
// [Hint] and [Review] belong to the plain game's recorded sessions and must not
// change. All that a [Voice] says is for people, and may improve.
package explain
