package link

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"roulette/engine/durable"
)

// TerminalFile is all that a terminal stores.
const TerminalFile = "terminal.json"

// Folder is a terminal's data folder: its key, its way to the table, and its pin.
type Folder struct {
	path   string
	lock   *flock.Flock
	stored struct {
		Seed []byte `json:"secretKey"`
		whereabouts
	}
}

// ErrNoRoute means that a new terminal was not told where its table is.
var ErrNoRoute = errors.New("this terminal has no table yet: give the table's address, or a cluster's URL")

// OpenFolder reads a terminal's folder, making it and a key if need be. A route
// that is not zero replaces the stored one. forget drops the pin.
func OpenFolder(dir string, route Route, forget bool) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	f := &Folder{path: filepath.Join(dir, TerminalFile), lock: flock.New(filepath.Join(dir, "terminal.lock"))}
	if locked, err := f.lock.TryLock(); err != nil || !locked {
		return nil, cmp.Or(err, fmt.Errorf("another terminal is using %s: give each its own folder with --data", dir))
	}
	if err := f.load(route, forget); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func (f *Folder) load(route Route, forget bool) error {
	s := &f.stored
	switch text, err := os.ReadFile(f.path); {
	case errors.Is(err, fs.ErrNotExist):
		s.Seed = make([]byte, ed25519.SeedSize)
		rand.Read(s.Seed)
	case err != nil:
		return err
	case json.Unmarshal(text, s) != nil || len(s.Seed) != ed25519.SeedSize || s.Pin != Pin{} && (!isToken(s.Pin.TableID) || !isToken(s.Pin.Signer)):
		return fmt.Errorf("%s is damaged: remove it, and pair this terminal again", f.path)
	}
	if s.Route = cmp.Or(route, s.Route); s.Route.String() == "" {
		return ErrNoRoute
	}
	if err := s.Route.Check(); err != nil {
		return err
	}
	if forget {
		s.Pin = Pin{}
	}
	return f.keep(s.Pin)
}

func (f *Folder) keep(pin Pin) error {
	f.stored.Pin = pin
	text, err := json.MarshalIndent(f.stored, "", "  ")
	if err != nil {
		return err
	}
	return durable.WriteFile(f.path, append(text, '\n'))
}

// Config returns what Dial needs.
func (f *Folder) Config() Config {
	return Config{Route: f.stored.Route, Key: ed25519.NewKeyFromSeed(f.stored.Seed), Pin: f.stored.Pin, Keep: f.keep}
}

// Close frees the folder.
func (f *Folder) Close() error { return f.lock.Close() }
