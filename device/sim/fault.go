package sim

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Fault is something that goes wrong with real hardware. A value may hold several.
type Fault uint16

// The faults.
const (
	Unplugged Fault = 1 << iota // the port is gone, and comes back under another name
	Reset                       // the device restarts; it ends by itself
	Silent                      // it takes bytes, and neither acts nor answers
	Babbling                    // it sends noise
	Stalled                     // it takes no bytes
	Busy                        // another program holds the port
	Denied                      // the port's permissions shut out everyone but root
	Drop                        // the line loses bytes
	Damage                      // the line flips bits

	// portFaults need a port of the simulator's own making.
	portFaults = Unplugged | Busy | Denied
)

// Faults lists the faults.
var Faults = []Fault{Unplugged, Reset, Silent, Babbling, Stalled, Busy, Denied, Drop, Damage}

var faultNames = []string{"unplugged", "reset", "silent", "babbling", "stalled", "busy", "denied", "drop", "damage"}

// Has reports whether any of those faults is among these.
func (f Fault) Has(those Fault) bool { return f&those != 0 }

func (f Fault) String() string {
	var names []string
	for i, fault := range Faults {
		if f.Has(fault) {
			names = append(names, faultNames[i])
		}
	}
	return strings.Join(names, ", ")
}

// UnmarshalText reads a fault's name in any letter case.
func (f *Fault) UnmarshalText(text []byte) error {
	i := slices.Index(faultNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("%q is not a fault: choose one of %s", text, strings.Join(faultNames, ", "))
	}
	*f = Faults[i]
	return nil
}

// harmOneIn is how rarely a bad line drops or damages a byte.
const harmOneIn = 100

// carry returns a byte as it leaves a line with these faults.
func (f Fault) carry(b byte) (_ byte, arrives bool) {
	if f.Has(Damage) && rand.N(harmOneIn) == 0 {
		b ^= 1 << rand.N(8)
	}
	return b, !f.Has(Drop) || rand.N(harmOneIn) != 0
}

func noise() []byte {
	bytes := make([]byte, 16)
	for i := range bytes {
		bytes[i] = byte(rand.N(256))
	}
	return bytes
}
