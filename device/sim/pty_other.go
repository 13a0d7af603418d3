//go:build !linux

package sim

import "errors"

func openTerminal(string, Fault) (wire, error) {
	return nil, errors.New("the simulator makes pseudo-terminals on Linux only: give it a real port")
}
