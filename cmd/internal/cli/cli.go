// Package cli holds what the two programs share: parsing a command line and
// turning its outcome into an exit status.
package cli

import (
	"errors"
	"fmt"
	"os"
	"reflect"

	"github.com/alecthomas/kong"
)

// Status is a process exit status. Scripts rely on these values.
type Status int

// The exit statuses.
const (
	Fine       Status = 0
	Failed     Status = 1 // a check failed or the work could not be done
	BadUsage   Status = 2 // bad usage or unreadable input
	Incomplete Status = 3 // the evidence is incomplete
)

type statusError struct {
	error
	status Status
}

func (e statusError) Unwrap() error { return e.error }

// WithStatus makes err end the program with status in place of Failed.
func WithStatus(status Status, err error) error {
	if err == nil {
		return nil
	}
	return statusError{err, status}
}

// Run parses the command line into grammar, runs the chosen command and
// reports any error on standard error.
func Run[Grammar any](grammar *Grammar, name, description string, options ...kong.Option) Status {
	var common struct {
		Version kong.VersionFlag `help:"Show the version and commit."`
	}
	parser := kong.Must(grammar, append(options, kong.Name(name), kong.Description(description),
		kong.TypeMapper(reflect.TypeFor[int](), decimal), kong.TypeMapper(reflect.TypeFor[int64](), decimal),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Embed(&common), kong.Vars{"version": name + " " + Version()})...)
	if completed(parser) {
		return Fine
	}
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v (see %s --help)\n", name, err, name)
		return BadUsage
	}
	if err = command.Run(); err == nil {
		return Fine
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
	if marked, ok := errors.AsType[statusError](err); ok {
		return marked.status
	}
	return Failed
}
