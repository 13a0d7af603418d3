//go:build !linux

package device

import (
	"errors"
	"io"
	"io/fs"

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

// claim leaves exclusion to the serial library.
func claim(string) (io.Closer, error) { return io.NopCloser(nil), nil }

func stateOf(err error) State {
	if errors.Is(err, fs.ErrNotExist) {
		return Missing
	}
	return Unusable
}

func exists(string) bool            { return true }
func groupOf(string) string         { return "that owns the port" }
func stableName(path string) string { return path }
