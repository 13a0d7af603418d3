package table

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/wallet"
)

// Options are what a table takes from outside. The zero value suits a real one.
type Options struct {
	Version string
	Now     func() time.Time
	Entropy io.Reader
	// Commit stands between the table and its journal, for tests that make the disk fail.
	Commit func(w *wallet.Wallet, write *wallet.Write) error
	// Unpaced plays a practice table by hand and without waits, for bots.
	Unpaced bool
	// NoBackups is for tests that must have every entry in the same place each time.
	NoBackups bool
}

func (o Options) complete() Options {
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Commit == nil {
		o.Commit = (*wallet.Wallet).Commit
	}
	o.Entropy, o.Version = cmp.Or(o.Entropy, rand.Reader), cmp.Or(o.Version, "unknown")
	return o
}

// Setup is what a new table needs.
type Setup struct {
	Practice   bool
	Settings   *settings.Settings
	Supervisor Credentials // a live table's first
}

// Create sets a table up in a folder that holds none. If the folder already
// has a table.toml, that is kept, and the table takes it up when it opens.
func Create(dir string, setup Setup, options Options) error {
	options = options.complete()
	seed, seedErr := fair.NewSeed(options.Entropy)
	id, idErr := fair.NewSeed(options.Entropy)
	if err := errors.Join(seedErr, idErr); err != nil {
		return err
	}
	genesis := &books.Genesis{TableID: string(id[:16]), Practice: setup.Practice, TableSeed: seed, Settings: setup.Settings.Clone()}
	actor := tableActor
	if !setup.Practice {
		hash, err := setup.Supervisor.PIN.Hash(options.Entropy)
		if err != nil {
			return err
		}
		member := memberOf(setup.Supervisor.Name, staff.Supervisor)
		genesis.Supervisor, actor = &books.Appoint{Member: member, PIN: &hash}, member.Name
	}
	return wallet.Create(dir, options.Entropy, books.MillisOf(options.Now()), actor, genesis)
}

// ErrLive refuses practice in a live table's folder.
var ErrLive = errors.New("this folder holds a live table, which never takes play credits: choose another folder for practice")

// OpenPractice starts a practice table, setting it up first if the folder holds none.
func OpenPractice(dir string, options Options) (*Table, error) {
	if !wallet.Exists(dir) {
		s, err := settings.Load(dir)
		if errors.Is(err, fs.ErrNotExist) {
			s, err = settings.Practice(), nil
		}
		if err != nil {
			return nil, err
		}
		if err := Create(dir, Setup{Practice: true, Settings: s}, options); err != nil {
			return nil, err
		}
	}
	return start(dir, options, true)
}

// Start runs the table in a folder, live or practice, and recovers whatever
// the last run left unfinished. It fails with wallet.ErrNoTable where one must
// first be set up, and with a *wallet.Locked where a person must act.
func Start(dir string, options Options) (*Table, error) { return start(dir, options, options.Unpaced) }

func start(dir string, options Options, practiceOnly bool) (*Table, error) {
	w, state, err := wallet.Open(dir)
	if err != nil {
		return nil, err
	}
	t := &Table{
		dir: dir, options: options.complete(), wallet: w, turn: make(chan struct{}, 1),
		journal: journal{state: state}, round: round{phase: Closed},
		seats: make([]place, len(state.Books.Seats)), conns: map[*Conn]struct{}{}, memories: map[string]*memory{},
	}
	if practiceOnly && !state.Books.Practice {
		return nil, errors.Join(fmt.Errorf("%s: %w", dir, ErrLive), w.Close())
	}
	if t.checkpoint, err = w.Checkpoint(); err == nil {
		err = t.readSettings()
	}
	if err != nil {
		return nil, errors.Join(wallet.Explain(err), w.Close())
	}
	t.watchForCrash()
	t.tell(func() {})
	t.startBackups()
	return t, nil
}
