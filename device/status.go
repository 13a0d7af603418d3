package device

import "time"

// State is how a device is, in a word or two.
type State uint8

// The states. All after Connected are faults.
const (
	Connecting State = iota
	Connected
	Missing
	Unplugged
	Restarted
	Silent
	Babbling
	Stalled
	Busy
	Denied
	Unusable
)

func (s State) String() string {
	return [...]string{"connecting", "connected", "missing", "unplugged", "restarted", "silent",
		"babbling", "not reading", "busy", "no permission", "unusable"}[s]
}

// Fault reports whether someone should look at the device.
func (s State) Fault() bool { return s > Connected }

// Status is a device's state and its counts since the link started.
type Status struct {
	State  State
	Detail string // the cause, and what to do about it

	Frames    int           // writes completed
	Faults    int           // times that it went into a fault
	LastFault Fault         // the newest of those
	RoundTrip time.Duration // of the last answer; 0 if the device has given none
}

// Fault is a reason why a device cannot be used.
type Fault struct {
	State  State
	Detail string
}

func (f Fault) Error() string { return f.State.String() + ": " + f.Detail }

var (
	unplugged = Fault{Unplugged, "The device went away. Check its cable and power; it reconnects by itself."}
	restarted = Fault{Restarted, "The device restarted and has been redrawn. If this repeats, check its power supply."}
	silent    = Fault{Silent, "The device has stopped answering. Check its power and the wire back to the table."}
	babbling  = Fault{Babbling, "The device sends bytes that make no sense. Check the baud rate, framing and protocol."}
	stalled   = Fault{Stalled, "The device has stopped taking bytes. Switch it off and on."}
)
