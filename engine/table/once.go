package table

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"reflect"

	"roulette/engine/books"
	"roulette/engine/wallet"
)

// rememberedKeys is how many answers a connection keeps for retries.
const rememberedKeys = 256

var errKeyReused = &Refusal{Refused, "that key was already used for another command"}

// memory is a screen's last answers. A terminal's outlasts its connections, so
// that a retry after a lost link is safe.
type memory struct {
	answers map[string]answer
	keys    []string // of answers, oldest first
}

type answer struct {
	command Command
	reply   Reply
	err     error
}

func (m *memory) remember(key string, a answer) {
	if len(m.keys) == rememberedKeys {
		delete(m.answers, m.keys[0])
		m.keys = m.keys[1:]
	}
	m.answers[key], m.keys = a, append(m.keys, key)
}

// once runs the command unless its key has been answered.
func (c *call) once() error {
	key, command := c.request.Key, c.request.Command
	if err := c.conn.connected(); err != nil {
		return err
	}
	if first, ok := c.conn.answers[key]; ok {
		if !reflect.DeepEqual(first.command, command) {
			return errKeyReused
		}
		c.reply = first.reply
		return first.err
	}
	if err := c.stillProven(); err != nil {
		return err
	}
	err := command.run(c)
	// Other refusals invite the same request again.
	final := err == nil || CodeOf(err) == Refused || CodeOf(err) == Late
	if final && key != "" && c.later == nil && !c.secret {
		c.conn.remember(key, answer{command, c.reply, err})
	}
	return err
}

func (c *call) entryKey() string { return "request-" + c.request.Key }

// earlier returns the entry that has this request's key, or nil. If that entry
// is the one in doubt, it is tried again first.
func (c *call) earlier() (*wallet.Row, error) {
	if doubt := c.doubt; doubt != nil {
		if err := c.commit(doubt); err != nil && doubt.write.Row.Key == c.entryKey() {
			return nil, err
		}
	}
	row, err := c.wallet.Keyed(c.entryKey())
	switch {
	case errors.Is(err, wallet.ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, refuse(InDoubt, "the journal cannot be read (%v), so wait before paying anything", err)
	}
	return row, nil
}

// writeOnce journals the body that build returns, unless this request has been
// carried out before, and returns the stored row either way. The row carries
// the request's key, so a retry is safe even across a restart.
func (c *call) writeOnce(build func() (books.Body, error), then func()) (*wallet.Row, error) {
	if c.request.Key == "" {
		return nil, errors.New("a command that moves money needs a key")
	}
	text, err := json.Marshal(c.request.Command)
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(append(text, NameOf(c.request.Command)...))
	entry := &books.Entry{Key: c.entryKey(), Request: hex.EncodeToString(digest[:12]), Actor: c.actor()}
	switch earlier, err := c.earlier(); {
	case earlier != nil && earlier.Request != entry.Request:
		return nil, errKeyReused
	case earlier != nil || err != nil:
		return earlier, err
	}
	if entry.Body, err = build(); err != nil {
		return nil, err
	}
	if err := c.write(entry, then); err != nil {
		return nil, err
	}
	return c.lastRow, nil
}
