package link

import (
	"encoding/binary"
	"errors"
	"fmt"
	"sync"

	"github.com/flynn/noise"
)

// A frame is a counter, a byte that says whether more pieces follow, and a sealed piece.
const (
	headerBytes = 8 + 1
	tagBytes    = 16
	maxPiece    = MaxMessage - headerBytes - tagBytes
)

// channel seals and opens the messages of one visit. Any goroutine may send; one receives.
type channel struct {
	publish       func(frame []byte) error // must not keep the frame
	maxOut, maxIn int

	sending sync.Mutex
	out     noise.Cipher
	sent    uint64
	frame   []byte

	in       noise.Cipher
	received uint64
	pieces   []byte
}

var (
	errTooLarge = errors.New("the message is too large")
	errGap      = errors.New("a message was lost")
)

func send[Message up | down](c *channel, message *Message) error {
	plain, err := encoding.Marshal(message)
	if err != nil {
		return err
	}
	return c.seal(plain)
}

func (c *channel) seal(plain []byte) error {
	if len(plain) > c.maxOut {
		return fmt.Errorf("%w: it has %d bytes, and the link carries %d", errTooLarge, len(plain), c.maxOut)
	}
	c.sending.Lock()
	defer c.sending.Unlock()
	for len(plain) > 0 {
		piece := plain[:min(len(plain), maxPiece)]
		plain = plain[len(piece):]
		var header [headerBytes]byte
		binary.BigEndian.PutUint64(header[:], c.sent)
		header[8] = byte(min(len(plain), 1))
		c.frame = c.out.Encrypt(append(c.frame[:0], header[:]...), c.sent, header[:], piece)
		c.sent++
		if err := c.publish(c.frame); err != nil {
			return err
		}
	}
	return nil
}

// receive returns the message that a frame completes, or nil.
func receive[Message up | down](c *channel, frame []byte) (*Message, error) {
	plain, err := c.open(frame)
	if plain == nil {
		return nil, err
	}
	message := new(Message)
	if err := decoding.Unmarshal(plain, message); err != nil {
		return nil, fmt.Errorf("a message cannot be read: %w", err)
	}
	return message, nil
}

// open passes over a forged or repeated frame, which anyone on a shared server
// could send. An error is the other end's doing, or a loss, and ends the visit.
func (c *channel) open(frame []byte) ([]byte, error) {
	if len(frame) < headerBytes+tagBytes || len(frame) > MaxMessage {
		return nil, nil
	}
	counter, more := binary.BigEndian.Uint64(frame), frame[8] != 0
	if counter < c.received {
		return nil, nil
	}
	plain, forged := c.in.Decrypt(c.pieces, counter, frame[:headerBytes], frame[headerBytes:])
	switch {
	case forged != nil:
		return nil, nil
	case counter > c.received:
		return nil, errGap
	case len(plain) > c.maxIn || more && len(plain) == c.maxIn:
		return nil, errTooLarge
	}
	c.received++
	if c.pieces = nil; more {
		c.pieces, plain = plain, nil
	}
	return plain, nil
}
