package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"roulette/cmd/internal/cli"
	"roulette/engine/staff"
)

func atKeyboard() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// readPIN asks for a PIN without showing it, or takes the first line of standard
// input. A PIN is never an argument, which other users could read.
func readPIN(prompt string) (staff.PIN, error) {
	var line []byte
	var err error
	if atKeyboard() {
		fmt.Fprintf(os.Stderr, "%s: ", prompt)
		line, err = term.ReadPassword(int(os.Stdin.Fd()))
		fmt.Fprintln(os.Stderr)
	} else {
		line, _, err = bufio.NewReader(os.Stdin).ReadLine()
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("no PIN came on standard input")
	}
	pin := staff.PIN(strings.TrimSpace(strings.TrimPrefix(string(line), "\ufeff")))
	if err == nil {
		err = pin.Check()
	}
	return pin, cli.WithStatus(cli.BadUsage, err)
}
