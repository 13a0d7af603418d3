package wallet

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// ReadKey reads the folder's signing key, which must be the signer's that the journal names.
func ReadKey(dir, signer string) (ed25519.PrivateKey, error) {
	const advice = "Put this table's " + KeyFile + " back, or bring back the newest backup with roulette restore."
	text, err := os.ReadFile(filepath.Join(dir, KeyFile))
	if err != nil {
		return nil, &Locked{fmt.Errorf("the table's key cannot be read: %w", err), advice}
	}
	key, err := ParseKey(text, signer)
	if err != nil {
		return nil, &Locked{err, advice}
	}
	return key, nil
}

// ParseKey reads the text of a key file, which must be the signer's.
func ParseKey(text []byte, signer string) (ed25519.PrivateKey, error) {
	seed := make([]byte, ed25519.SeedSize)
	err := fromHex(seed, bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))))
	key := ed25519.NewKeyFromSeed(seed)
	if err != nil || signerOf(key) != signer {
		return nil, errors.New(KeyFile + " is not the key that signed this journal")
	}
	return key, nil
}

func encodeKey(key ed25519.PrivateKey) []byte { return fmt.Appendf(nil, "%x\n", key.Seed()) }
