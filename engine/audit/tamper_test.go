package audit_test

import (
	"bytes"
	"crypto/ed25519"
	"database/sql"
	"fmt"
	"testing"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/wallet"
	"roulette/engine/wallet/wallettest"
)

func exec(t *testing.T, db *sql.DB, statements string, values ...any) {
	t.Helper()
	if _, err := db.Exec(statements, values...); err != nil {
		t.Fatal(err)
	}
}

// tamperer changes a copy of a journal, audits it and puts it back.
func tamperer(t *testing.T, j *wallettest.Journal) func(statements string, entry books.Seq) {
	dir, db := j.Unguarded(t)
	exec(t, db, `CREATE TABLE honest AS SELECT * FROM entries; DROP INDEX entries_by_key`)
	if report := run(t, dir, audit.Options{}); !report.OK {
		t.Fatalf("before any change: %v", report.Fault)
	}
	return func(statements string, entry books.Seq) {
		t.Helper()
		exec(t, db, statements)
		if report := run(t, dir, audit.Options{}); report.OK || report.Fault.Entry != entry {
			t.Errorf("%s: ok %v with the fault %v, want entry %d", statements, report.OK, report.Fault, entry)
		}
		exec(t, db, `DELETE FROM entries; INSERT INTO entries SELECT * FROM honest`)
	}
}

func TestEveryValueOfEveryRow(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	tamper := tamperer(t, j)
	for seq := books.Seq(1); seq <= j.State.Head.Seq; seq++ {
		for _, change := range []string{
			`seq = seq + 1000`, `at = at + 1`, `kind = iif(kind = 'event', 'stop', 'event')`, `key = key || 'x'`,
			`request = request || 'x'`, `actor = actor || ' '`, `round = round + 1`, `body = body || ' '`,
			`postings = postings || ' '`, `hash = zeroblob(32)`, `signature = zeroblob(64)`,
		} {
			tamper(fmt.Sprintf(`UPDATE entries SET %s WHERE seq = %d`, change, seq), seq)
		}
	}
}

func TestRowsRemovedMovedOrAdded(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	tamper, last := tamperer(t, j), j.State.Head.Seq
	for seq := books.Seq(1); seq < last; seq++ {
		remove := fmt.Sprintf(`DELETE FROM entries WHERE seq = %d;`, seq)
		tamper(remove, seq)
		tamper(remove+fmt.Sprintf(`UPDATE entries SET seq = -seq WHERE seq > %d; UPDATE entries SET seq = -seq - 1 WHERE seq < 0`, seq), seq)
		tamper(fmt.Sprintf(`UPDATE entries SET seq = -seq WHERE seq IN (%d, %d); UPDATE entries SET seq = %d + seq WHERE seq < 0`, seq, seq+1, 2*seq+1), seq)
	}
	const repeat = `INSERT INTO entries SELECT %d, at, kind, key, request, actor, round, body, postings, hash, signature FROM honest WHERE seq = 4`
	tamper(fmt.Sprintf(repeat, last+1), last+1)
	tamper(fmt.Sprintf(repeat, 0), 1)
	tamper(`DELETE FROM entries`, 1)
}

// Signatures are checked a batch of rows at a time, so the edges of a batch matter.
func TestLongJournal(t *testing.T) {
	j := wallettest.New(t, 1)
	for range 300 {
		j.Play("red=100")
	}
	tamper := tamperer(t, j)
	for _, seq := range []books.Seq{255, 256, 257, 512, 513, j.State.Head.Seq} {
		tamper(fmt.Sprintf(`UPDATE entries SET signature = zeroblob(64) WHERE seq = %d`, seq), seq)
		tamper(fmt.Sprintf(`UPDATE entries SET actor = 'x' WHERE seq >= %d`, seq), seq)
	}
}

// rewrite copies a journal with one row changed and every hash from there on
// made anew. Without a key, the old signatures stay.
func rewrite(t *testing.T, j *wallettest.Journal, seq books.Seq, key ed25519.PrivateKey, change func(*wallet.Row)) (dir string) {
	t.Helper()
	dir, db := j.Unguarded(t)
	var previous wallet.Head
	for rows, err := range j.Wallet.Scan(1, wallet.Last) {
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			if row.Seq == seq {
				change(&row)
			}
			if row.Hash = row.Sum(previous); key != nil {
				row.Seal(previous, key)
			}
			exec(t, db, `UPDATE entries SET kind = ?, actor = ?, body = ?, postings = ?, hash = ?, signature = ? WHERE seq = ?`,
				row.Kind, row.Actor, string(row.Body), string(row.Postings), row.Hash[:], row.Signature[:], row.Seq)
			previous = row.Head
		}
	}
	return dir
}

func renameActor(row *wallet.Row) { row.Actor = "Supervisor B" }

func TestRehashedWithoutTheKey(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	for _, seq := range []books.Seq{1, 7, j.State.Head.Seq} {
		wantFault(t, run(t, rewrite(t, j, seq, nil, renameActor), audit.Options{}), seq, "not signed")
	}
}

// Even the key's holder cannot store a value that does not follow from the rest.
func TestSignedButWrong(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	place := func(key string) books.Seq {
		row, err := j.Wallet.Keyed(key)
		if err != nil {
			t.Fatal(err)
		}
		return row.Seq
	}
	edit := func(old, replacement string) func(*wallet.Row) {
		return func(row *wallet.Row) { row.Body = bytes.Replace(row.Body, []byte(old), []byte(replacement), 1) }
	}
	repost := func(change func(books.Postings)) func(*wallet.Row) {
		return func(row *wallet.Row) {
			postings, _ := books.DecodePostings(row.Postings)
			change(postings)
			row.Postings = postings.Encode()
		}
	}
	first, _, err := j.Wallet.Round(1)
	if err != nil {
		t.Fatal(err)
	}
	settle, secondReserve := place(books.EndKey(1)), place(books.ReserveKey(2))
	for _, c := range []struct {
		cause  string
		seq    books.Seq
		change func(*wallet.Row)
	}{
		{"pocket", settle, edit(fmt.Sprintf(`"pocket":"%s"`, first.Pocket), fmt.Sprintf(`"pocket":"%s"`, (first.Pocket+1)%37))},
		{"commitment", settle, edit(string(first.Seed), string(first.Seed.Commitment()))},
		{"postings", settle, repost(func(p books.Postings) { p[0].Amount++; p[len(p)-1].Amount-- })},
		{"postings", settle, repost(func(p books.Postings) { p[0].Balance++ })},
		{"postings", secondReserve, edit("red=500", "red=600")},
		{"cuts", secondReserve, edit("幸運", "luck")},
		{"position", secondReserve, edit(`"position":2`, `"position":3`)},
		{"no round is reserved", secondReserve, func(row *wallet.Row) { row.Kind = books.KindSettle }},
		{"a round is in play", settle, func(row *wallet.Row) { row.Kind = books.KindReserve }},
		{"only a restart", place(books.EndKey(wallettest.VoidRound)), edit(`{`, `{"restart":true,`)},
		{"checkpoint", j.State.Head.Seq - 1, edit(`"balance":`, `"balance":1`)},
	} {
		wantFault(t, run(t, rewrite(t, j, c.seq, j.Wallet.Key(), c.change), audit.Options{}), c.seq, c.cause)
	}
}
