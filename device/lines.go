package device

import "bytes"

// Lines gathers bytes into lines of text in bounded memory.
type Lines struct {
	Limit   int
	pending []byte
}

// Feed takes a byte and returns the line that it ends, without CR or LF. A line
// that reaches Limit ends there.
func (l *Lines) Feed(b byte) (line string, ended bool) {
	if b != '\n' {
		if l.pending = append(l.pending, b); len(l.pending) < l.Limit {
			return "", false
		}
	}
	line = string(bytes.TrimSuffix(l.pending, []byte("\r")))
	l.pending = l.pending[:0]
	return line, true
}
