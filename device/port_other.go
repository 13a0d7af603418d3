//go:build !linux

package device

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"go.bug.st/serial"
)

// Ports lists the machine's serial ports by name.
func Ports() ([]PortInfo, error) {
	paths, err := serial.GetPortsList()
	ports := []PortInfo{}
	for _, path := range paths {
		ports = append(ports, PortInfo{Path: path})
	}
	return ports, err
}

type claimed = io.Closer

// Listen waits a moment for bytes, and returns none if none come.
func (p *Port) Listen(_ context.Context, into []byte) (int, error) {
	if err := p.SetReadTimeout(100 * time.Millisecond); err != nil {
		return 0, err
	}
	return p.Read(into)
}

// claim leaves exclusion to the serial library.
func claim(string) (claimed, error) { return io.NopCloser(nil), nil }

func stateOf(err error) State {
	if errors.Is(err, fs.ErrNotExist) {
		return Missing
	}
	return Unusable
}

func exists(string) bool            { return true }
func groupOf(string) string         { return "that owns the port" }
func stableName(path string) string { return path }
