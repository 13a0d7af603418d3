package link

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/flynn/noise"

	"roulette/engine/pairing"
)

var suite = noise.NewCipherSuite(noise.DH25519, noise.CipherChaChaPoly, noise.HashSHA256)

// handshake is one end of Noise XX. The terminal says hello, the table greets
// it, and the terminal introduces itself.
type handshake struct {
	state *noise.HandshakeState
	me    *identity
}

// greeting is the table's part. It commits to a nonce before it has seen the
// terminal's salt, and reveals it after, so neither end can steer the pairing tag.
type greeting struct {
	Proof      proof
	Commitment [sha256.Size]byte
}

// introduction is the terminal's part.
type introduction struct {
	Proof  proof
	Salt   string
	Pinned bool // it already knows this table's key
}

func newHandshake(me *identity, tableID string, terminal bool) (*handshake, error) {
	state, err := noise.NewHandshakeState(noise.Config{
		CipherSuite: suite, Pattern: noise.HandshakeXX, Initiator: terminal,
		Prologue: []byte(Protocol + " " + tableID), StaticKeypair: me.static,
	})
	return &handshake{state, me}, err
}

// The first message each way starts with the sender's protocol on a line, which every version can read.
const protocolLine = Protocol + "\n"

// versionError is the other end's protocol, when it is not ours.
type versionError string

func (theirs versionError) Error() string {
	return fmt.Sprintf("the other end speaks %.40q and this one %q: install the same version on both", string(theirs), Protocol)
}

func afterProtocol(message []byte) ([]byte, error) {
	name, rest, _ := bytes.Cut(message, []byte{'\n'})
	if string(name) != Protocol {
		return nil, versionError(name)
	}
	return rest, nil
}

func (h *handshake) hello() ([]byte, error) {
	message, _, _, err := h.state.WriteMessage([]byte(protocolLine), nil)
	return message, err
}

func (h *handshake) greet(hello []byte, nonce string) ([]byte, error) {
	hello, err := afterProtocol(hello)
	if err != nil {
		return nil, err
	}
	if _, _, _, err := h.state.ReadMessage(nil, hello); err != nil {
		return nil, err
	}
	payload, err := encoding.Marshal(greeting{h.me.proof, sha256.Sum256([]byte(nonce))})
	if err != nil {
		return nil, err
	}
	message, _, _, err := h.state.WriteMessage([]byte(protocolLine), payload)
	return message, err
}

// readGreeting returns the name of the table's key.
func (h *handshake) readGreeting(message []byte) (signer string, g greeting, err error) {
	if message, err = afterProtocol(message); err != nil {
		return "", g, err
	}
	payload, _, _, err := h.state.ReadMessage(nil, message)
	if err != nil || decoding.Unmarshal(payload, &g) != nil {
		return "", g, errors.New("the table's greeting was damaged")
	}
	signer, err = g.Proof.owner(h.state.PeerStatic())
	return signer, g, err
}

func (h *handshake) introduce(pinned bool) ([]byte, *channel, error) {
	payload, err := encoding.Marshal(introduction{h.me.proof, rand.Text(), pinned})
	if err != nil {
		return nil, nil, err
	}
	message, up, down, err := h.state.WriteMessage(nil, payload)
	if err != nil {
		return nil, nil, err
	}
	return message, &channel{out: up.Cipher(), in: down.Cipher(), maxOut: maxPiece, maxIn: maxAnswer}, nil
}

// readIntroduction checks that the terminal holds the key that it wrote in its subject.
func (h *handshake) readIntroduction(message []byte, key string) (c *channel, pinned bool, err error) {
	payload, up, down, err := h.state.ReadMessage(nil, message)
	if err != nil {
		return nil, false, err
	}
	var i introduction
	if err := decoding.Unmarshal(payload, &i); err != nil {
		return nil, false, err
	}
	if owner, err := i.Proof.owner(h.state.PeerStatic()); err != nil || owner != key {
		return nil, false, errors.New("the terminal does not hold the key that it claims")
	}
	return &channel{out: down.Cipher(), in: up.Cipher(), maxOut: maxAnswer, maxIn: maxPiece}, i.Pinned, nil
}

// tag is the same at both ends of a finished handshake only if no one sat between them.
func (h *handshake) tag(nonce string) pairing.Tag {
	return pairing.TagOf(sha256.Sum256(append([]byte(nonce), h.state.ChannelBinding()...)))
}
