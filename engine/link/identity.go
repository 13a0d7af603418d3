package link

import (
	"bytes"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/hex"
	"errors"
	"time"

	"github.com/flynn/noise"
)

// identity is a table's or a terminal's Ed25519 key, in the forms that Noise and TLS take.
type identity struct {
	name        string // the public key, in hex
	static      noise.DHKey
	proof       proof
	certificate tls.Certificate
}

// proof says whose a Noise static key is.
type proof struct {
	Key       ed25519.PublicKey
	Signature []byte
}

// proofPrefix keeps a proof apart from all else that a table's key signs.
const proofPrefix = "roulette link static key:"

// Name returns the public half of a key as the journal writes it.
func Name(key ed25519.PrivateKey) string { return hex.EncodeToString(key.Public().(ed25519.PublicKey)) }

func newIdentity(key ed25519.PrivateKey) (*identity, error) {
	secret, err := hkdf.Key(sha256.New, key.Seed(), nil, proofPrefix, 32)
	if err != nil {
		return nil, err
	}
	static, err := suite.GenerateKeypair(bytes.NewReader(secret))
	if err != nil {
		return nil, err
	}
	// Only the key in the certificate is ever looked at, so a wrong clock locks no one out.
	template := &x509.Certificate{Subject: pkix.Name{CommonName: "roulette"}, NotAfter: time.Date(9999, 12, 31, 0, 0, 0, 0, time.UTC)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	return &identity{
		name: Name(key), static: static,
		proof:       proof{key.Public().(ed25519.PublicKey), ed25519.Sign(key, append([]byte(proofPrefix), static.Public...))},
		certificate: tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: key},
	}, nil
}

// owner returns the name of the key that vouches for a static key.
func (p proof) owner(static []byte) (string, error) {
	if len(p.Key) != ed25519.PublicKeySize || !ed25519.Verify(p.Key, append([]byte(proofPrefix), static...), p.Signature) {
		return "", errors.New("the other end does not hold the key that it claims")
	}
	return hex.EncodeToString(p.Key), nil
}

// peerName returns the name of the key that the other end of a TLS connection holds, or "".
func peerName(state *tls.ConnectionState) string {
	if state == nil || len(state.PeerCertificates) == 0 {
		return ""
	}
	key, _ := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
	return hex.EncodeToString(key)
}
