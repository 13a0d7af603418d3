// Package vectors holds frozen results that were worked out apart from the
// engine, and checks the running program against them.
package vectors

import (
	"bytes"
	_ "embed"
	"fmt"
)

//go:embed pockets.json
var pockets []byte

// Result is how one set of vectors went.
type Result struct {
	Name    string
	Cases   int   // how many were run
	Skipped int   // how many are about games that this program does not play
	Err     error // the first case that failed
}

// Run checks all the built-in vectors. It takes a few milliseconds.
func Run() []Result {
	results, err := RunGFS(bytes.NewReader(pockets))
	if err != nil {
		results = []Result{{Name: "pockets", Err: err}}
	}
	return append(results, runPayouts(payouts), runWire(wire))
}

// count adds a case to the result, with its error if it failed.
func (r *Result) count(err error) {
	r.Cases++
	if err != nil && r.Err == nil {
		r.Err = fmt.Errorf("case %d: %w", r.Cases, err)
	}
}

// same is the error of a case whose value is not the frozen one.
func same[Value comparable](what string, got, want Value) error {
	if got != want {
		return fmt.Errorf("%s is %v, but the vector says %v", what, got, want)
	}
	return nil
}
