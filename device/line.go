package device

import (
	"fmt"
	"time"

	"go.bug.st/serial"
)

// Line is a serial line's speed and framing.
type Line struct {
	Baud    int
	Framing string // data bits, parity and stop bits, as in 8N1
}

func (l Line) String() string { return fmt.Sprintf("%d %s", l.Baud, l.Framing) }

// Time is how long that many bytes keep the line busy.
func (l Line) Time(bytes int) time.Duration {
	bits := 1 + int(l.Framing[0]-'0') + int(l.Framing[2]-'0')
	if l.Framing[1] != 'N' {
		bits++
	}
	return time.Duration(bytes*bits) * time.Second / time.Duration(l.Baud)
}

func (l Line) mode() *serial.Mode {
	return &serial.Mode{
		BaudRate: l.Baud,
		DataBits: int(l.Framing[0] - '0'),
		Parity:   map[byte]serial.Parity{'N': serial.NoParity, 'E': serial.EvenParity, 'O': serial.OddParity}[l.Framing[1]],
		StopBits: map[byte]serial.StopBits{'1': serial.OneStopBit, '2': serial.TwoStopBits}[l.Framing[2]],
	}
}
