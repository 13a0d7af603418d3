package wallet_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"roulette/engine/books"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
)

// SQLite adds a commit to the log's index only once the log is synced. The
// index has to grow while a long read, such as a backup, keeps the log from being reused.
func TestACommitThatFillsTheLogsIndexIsInDoubt(t *testing.T) {
	disk := disktest.Small(t)
	dir := filepath.Join(disk.Dir, "table")
	must(t, create(dir))
	w, state, err := wallet.Open(dir)
	must(t, err)
	defer w.Close()
	read, err := openSQL(t, dir).Query(`SELECT seq FROM entries`)
	must(t, err)
	defer read.Close()
	read.Next()
	must(t, read.Err())

	log, err := os.OpenFile(filepath.Join(dir, wallet.JournalFile+"-wal"), os.O_RDWR, 0)
	must(t, err)
	must(t, errors.Join(unix.Fallocate(int(log.Fd()), unix.FALLOC_FL_KEEP_SIZE, 0, 24<<20), log.Close()))
	free := disk.Fill()
	var write *wallet.Write
	var refusal error
	for refusal == nil {
		write, err = w.Prepare(state, &books.Entry{Body: &books.Event{Text: strings.Repeat("x", 100_000)}})
		must(t, err)
		if refusal = w.Commit(write); refusal == nil {
			state = write.Next
		}
	}

	// What a power cut at this moment would leave.
	after := t.TempDir()
	for _, name := range []string{wallet.JournalFile, wallet.JournalFile + "-wal"} {
		contents, err := os.ReadFile(filepath.Join(dir, name))
		must(t, errors.Join(err, os.WriteFile(filepath.Join(after, name), contents, 0o600)))
	}
	var newest books.Seq
	must(t, openSQL(t, after).QueryRow(`SELECT max(seq) FROM entries`).Scan(&newest))
	if newest != write.Row.Seq {
		t.Fatalf("the log ends at entry %d, so %q is not the fault under test", newest, refusal)
	}
	if errors.Is(refusal, wallet.ErrNotStored) || !strings.Contains(refusal.Error(), "the disk is full") {
		t.Errorf("an entry that survives a power cut was refused with %q", refusal)
	}
	free()
	must(t, w.Commit(write))
}
