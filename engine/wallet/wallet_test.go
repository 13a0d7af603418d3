package wallet_test

import (
	"bytes"
	"crypto/rand"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/settings"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
	"roulette/engine/wallet/wallettest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(dir string) error {
	genesis := &books.Genesis{TableID: "test", Practice: true, TableSeed: fair.Seed(strings.Repeat("0", 64)), Settings: settings.Practice()}
	return wallet.Create(dir, rand.Reader, 1, "table", genesis)
}

func openSQL(t testing.TB, dir string) *sql.DB {
	db, err := sql.Open("sqlite3", filepath.Join(dir, wallet.JournalFile))
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func buyIn(key string) *books.Entry {
	return &books.Entry{Key: key, Body: &books.Cash{Movement: books.BuyIn, Seat: 3, Amount: 500}}
}

func TestTheDatabaseEnforcesItsOwnRules(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	db := openSQL(t, j.Dir)
	insert := func(verb, seq, key, postings string) string {
		return verb + ` INTO entries SELECT ` + seq + `, 0, 'event', ` + key + `, '', '', 1, '{}', ` + postings + `, hash, signature
			FROM entries ORDER BY seq DESC LIMIT 1`
	}
	for statement, want := range map[string]string{
		`UPDATE entries SET actor = 'x' WHERE seq = 2`:                          "append-only",
		`DELETE FROM entries WHERE seq > 5`:                                     "append-only",
		`DELETE FROM entries`:                                                   "append-only",
		insert("REPLACE", "seq", "''", "'[]'"):                                  "must follow the last",
		insert("INSERT", "seq + 2", "''", "'[]'"):                               "must follow the last",
		insert("INSERT", "seq + 1", "'1-end'", "'[]'"):                          "key",
		insert("REPLACE", "seq + 1", "'1-end'", "'[]'"):                         "key",
		insert("INSERT", "seq + 1", "''", `'[["seat 1",5,5]]'`):                 "sum to zero",
		insert("INSERT", "seq + 1", "''", `'[["seat 1",-5,-5],["house",5,5]]'`): "below zero",
		insert("INSERT", "seq + 1", "''", `'not json'`):                         "malformed",
	} {
		if _, err := db.Exec(statement); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", statement, err, want)
		}
	}
	if _, err := db.Exec(insert("INSERT", "seq + 1", "''", `'[["seat 1",5,5],["house",-5,-5]]'`)); err != nil {
		t.Errorf("a sound row was refused: %v", err)
	}
}

func TestACommitCanBeRepeated(t *testing.T) {
	j := wallettest.New(t, 1)
	first, err := j.Wallet.Prepare(j.State, buyIn("a"))
	must(t, err)
	samePlace, err := j.Wallet.Prepare(j.State, buyIn("b"))
	must(t, err)
	sameKey, err := j.Wallet.Prepare(first.Next, buyIn("a"))
	must(t, err)
	must(t, errors.Join(j.Wallet.Commit(first), j.Wallet.Commit(first)))
	for _, write := range []*wallet.Write{samePlace, sameKey} {
		if err := j.Wallet.Commit(write); !errors.Is(err, wallet.ErrConflict) || !errors.Is(err, wallet.ErrNotStored) {
			t.Errorf("got %v, want a conflict", err)
		}
	}
	state, err := j.Wallet.State()
	must(t, err)
	if state.Head != first.Next.Head || state.Books.Seats[2].Balance != 500 {
		t.Errorf("seat 3 has %d at entry %d", state.Books.Seats[2].Balance, state.Head.Seq)
	}
}

func TestStateAtAgreesWithAReplayAtEveryEntry(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	replayed := wallet.State{Books: &books.Books{}}
	must(t, j.Wallet.Replay(t.Context(), &replayed, wallet.Last, func(entry *books.Entry) error {
		state, err := j.Wallet.StateAt(entry.Seq)
		must(t, err)
		// Replaying a checkpoint compares two whole sets of books.
		return replayed.Books.Clone().Replay(&books.Entry{Round: state.Books.Round, Body: &books.Checkpoint{Books: state.Books}})
	}))
	if replayed.Head != j.State.Head {
		t.Errorf("the replay ended at entry %d", replayed.Head.Seq)
	}
}

func TestOddCharactersInAPath(t *testing.T) {
	t.Chdir(t.TempDir())
	names := []string{"what?mode=ro", "no#1", "100%25", "two words", "it's \"so\"", "卓", "file:x", ":memory:", "bad\xffbyte"}
	for _, dir := range names {
		must(t, create(dir))
		w, state, err := wallet.Open(dir)
		must(t, err)
		_, err = w.Append(state, &books.Entry{Body: &books.Start{}})
		pack := filepath.Join(dir, dir)
		must(t, errors.Join(err, os.WriteFile(pack, nil, 0o600), w.Pack(t.Context(), pack, nil), w.Close()))
		packed, _, err := wallet.OpenPack(pack)
		must(t, err)
		if head, err := packed.Head(); head.Seq != 2 {
			t.Errorf("%q: the copy ends at entry %d (%v)", dir, head.Seq, err)
		}
		must(t, packed.Close())
	}
	if made, _ := os.ReadDir("."); len(made) != len(names) {
		t.Errorf("made %v", made)
	}
}

func TestFilesArePrivate(t *testing.T) {
	dir := t.TempDir()
	must(t, errors.Join(os.Chmod(dir, 0o777), create(dir)))
	w, _, err := wallet.Open(dir)
	must(t, err)
	defer w.Close()
	disktest.MustBePrivate(t, dir)
}

func TestOneWriterAndAnyReaders(t *testing.T) {
	if args := disktest.AsChild(); args != nil {
		_, _, err := wallet.Open(args[0])
		disktest.Must(err)
		os.Stdout.WriteString("open\n")
		<-t.Context().Done()
	}
	dir := t.TempDir()
	must(t, create(dir))
	other := disktest.Start(t, disktest.Child(t, dir))
	other.AwaitLine()
	if _, _, err := wallet.Open(dir); !errors.Is(err, wallet.ErrInUse) {
		t.Fatalf("a second writer got %v", err)
	}
	reader, err := wallet.OpenReader(dir)
	must(t, err)
	_, err = reader.State()
	must(t, errors.Join(err, reader.Close()))

	other.Kill()
	w, _, err := wallet.Open(dir)
	must(t, err)
	must(t, w.Close())
}

func TestNothingIsCommittedToAJournalThatWasMoved(t *testing.T) {
	j := wallettest.New(t, 1)
	path := filepath.Join(j.Dir, wallet.JournalFile)
	must(t, os.Rename(path, path+".moved"))
	if _, err := j.Wallet.Append(j.State, buyIn("a")); !errors.Is(err, wallet.ErrNotStored) {
		t.Fatalf("got %v", err)
	}
	must(t, os.Rename(path+".moved", path))
	j.Append(buyIn("a").Body)
}

func TestADamagedFolderIsLockedAndLeftAsItIs(t *testing.T) {
	write := func(name, text string) func(string) error {
		return func(dir string) error { return os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600) }
	}
	remove := func(names ...string) func(string) error {
		return func(dir string) (err error) {
			for _, name := range names {
				err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
			}
			return errors.Join(err, os.Mkdir(filepath.Join(dir, wallet.BackupDir), 0o700))
		}
	}
	exec := func(statement string) func(string) error {
		return func(dir string) error {
			db := openSQL(t, dir)
			_, err := db.Exec(statement)
			return errors.Join(err, db.Close())
		}
	}
	const last = ` WHERE seq = (SELECT max(seq) FROM entries)`
	for name, c := range map[string]struct {
		harm func(dir string) error
		want string
	}{
		"no key":           {remove(wallet.KeyFile), "Put this table's table.key back"},
		"another key":      {write(wallet.KeyFile, strings.Repeat("ab", 32)), "not the key that signed"},
		"empty key":        {write(wallet.KeyFile, ""), "not the key that signed"},
		"no journal":       {remove(wallet.JournalFile), "journal.db is missing"},
		"only backups":     {remove(wallet.JournalFile, wallet.KeyFile), "journal.db is missing"},
		"empty journal":    {write(wallet.JournalFile, ""), "is empty"},
		"text for journal": {write(wallet.JournalFile, strings.Repeat("text ", 2000)), "damaged"},
		"cut short":        {func(dir string) error { return os.Truncate(filepath.Join(dir, wallet.JournalFile), 10_000) }, "damaged"},
		"foreign":          {exec(`PRAGMA application_id = 7`), "not a roulette journal"},
		"newer":            {exec(`PRAGMA user_version = 99`), "Install the newer roulette"},
		"no table":         {exec(`DROP TABLE entries`), "damaged"},
		"no entries":       {exec(`DELETE FROM entries`), "has no entries"},
		"changed entry":    {exec(`UPDATE entries SET actor = 'x'` + last), "hash does not match"},
		"forged signature": {exec(`UPDATE entries SET signature = zeroblob(64)` + last), "not signed"},
		"entry missing":    {exec(`DELETE FROM entries` + last + ` - 2`), "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			j := wallettest.Eventful(t, 1)
			dir, db := j.Unguarded(t)
			key, err := os.ReadFile(filepath.Join(j.Dir, wallet.KeyFile))
			must(t, errors.Join(err, db.Close(), write(wallet.KeyFile, string(key))(dir), c.harm(dir)))
			before, _ := os.ReadFile(filepath.Join(dir, wallet.JournalFile))
			_, _, err = wallet.Open(dir)
			if locked, ok := errors.AsType[*wallet.Locked](err); !ok || locked.Advice == "" || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want it locked with %q", err, c.want)
			}
			if create(dir) == nil {
				t.Error("a new table was made over it")
			}
			if after, _ := os.ReadFile(filepath.Join(dir, wallet.JournalFile)); !bytes.Equal(before, after) {
				t.Error("the journal was changed")
			}
		})
	}
}
