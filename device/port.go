package device

import (
	"errors"
	"fmt"

	"go.bug.st/serial"
)

// Port is an open serial port that nobody else may take. Read it with Listen.
type Port struct {
	serial.Port
	claim claimed
}

// Open claims and opens a serial port. Its error is always a Fault.
func Open(path string, line Line) (*Port, error) {
	claim, err := claim(path)
	if err != nil {
		return nil, diagnose(path, err)
	}
	opened, err := serial.Open(path, line.mode())
	if err != nil {
		claim.Close()
		return nil, diagnose(path, err)
	}
	port := &Port{opened, claim}
	if err := port.ResetInputBuffer(); err != nil {
		port.Close()
		return nil, diagnose(path, err)
	}
	return port, nil
}

// Close closes the port and gives up the claim on it.
func (p *Port) Close() error { return errors.Join(p.Port.Close(), p.claim.Close()) }

func diagnose(path string, err error) Fault {
	state := stateOf(err)
	if refusal, ok := errors.AsType[*serial.PortError](err); ok {
		switch refusal.Code() {
		case serial.PortBusy:
			state = Busy
		case serial.PermissionDenied:
			state = Denied
		case serial.PortNotFound:
			state = Missing
		}
	}
	if state == Unusable && !exists(path) { // it was pulled out while being opened
		state = Missing
	}
	switch state {
	case Missing:
		return Fault{state, fmt.Sprintf("There is no device at %s. Plug it in, or choose another port.", path)}
	case Busy:
		return Fault{state, fmt.Sprintf("Another program or display is using %s. Close it, or choose another port.", path)}
	case Denied:
		return Fault{state, fmt.Sprintf("This user may not open %s. Join the group %s, then sign in again.", path, groupOf(path))}
	}
	return Fault{Unusable, fmt.Sprintf("%s cannot be used as a serial port (%v).", path, err)}
}

// PortInfo is a serial port of this machine.
type PortInfo struct {
	Path         string `json:"path"`
	Stable       string `json:"stable,omitempty"` // a name that survives replugging
	USB          string `json:"usb,omitempty"`    // vendor:product
	Manufacturer string `json:"manufacturer,omitempty"`
	Product      string `json:"product,omitempty"`
	Serial       string `json:"serial,omitempty"`
	Driver       string `json:"driver,omitempty"`
}

// Name is the best name for the port in a table's settings.
func (p PortInfo) Name() string {
	if p.Stable != "" {
		return p.Stable
	}
	return p.Path
}

// Identity says what is plugged in, as far as the system knows.
func (p PortInfo) Identity() string {
	if p.USB == "" {
		return "built-in port"
	}
	identity := "USB " + p.USB
	for _, part := range []string{p.Manufacturer, p.Product, p.Serial} {
		if part != "" {
			identity += " " + part
		}
	}
	return identity
}
