package main

import (
	"cmp"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/engine/wallet"
	"roulette/engine/wallet/disktest"
)

// Things that are compared take turns this often, and the median of each counts.
const turns = 7

func medians(works ...func() float64) []float64 {
	samples := make([][]float64, len(works))
	for range turns {
		for i, work := range works {
			samples[i] = append(samples[i], work())
		}
	}
	middle := make([]float64, len(works))
	for i := range samples {
		slices.Sort(samples[i])
		middle[i] = samples[i][turns/2]
	}
	return middle
}

// commandTime returns work that gives a command's milliseconds.
func commandTime(b *testing.B, args ...string) func() float64 {
	return func() float64 {
		seconds, _ := measure(b, os.DevNull, "roulette", args...)
		return 1000 * seconds
	}
}

// roundTime returns work that gives the milliseconds of a round through
// simulate. The program's start and end are measured alone, and taken off.
func roundTime(b *testing.B, dir string, seats, rounds int) func() float64 {
	simulate := func(rounds int) float64 {
		return commandTime(b, "simulate", "--data", dir, "--json", "--seats", fmt.Sprint(seats), "--rounds", fmt.Sprint(rounds))()
	}
	simulate(1)
	return func() float64 { return (simulate(rounds+1) - simulate(1)) / float64(rounds) }
}

// twoBareCommits returns work that gives the milliseconds of two durable
// inserts of one short row, into a table with no index or trigger.
func twoBareCommits(b *testing.B) func() float64 {
	const pairs = 1000
	db, err := sql.Open("sqlite3", filepath.Join(b.TempDir(), "bare.db")+"?_journal_mode=WAL&_synchronous=FULL")
	succeeds(b, err)
	b.Cleanup(func() { db.Close() })
	_, err = db.Exec(`CREATE TABLE bare (text)`)
	succeeds(b, err)
	insert, err := db.Prepare(`INSERT INTO bare VALUES ('a bare commit')`)
	succeeds(b, err)
	return func() float64 {
		start := time.Now()
		for range 2 * pairs {
			_, err := insert.Exec()
			succeeds(b, err)
		}
		return 1000 * time.Since(start).Seconds() / pairs
	}
}

func bytesOf(dir, name string) float64 {
	if file, err := os.Stat(filepath.Join(dir, name)); err == nil {
		return float64(file.Size())
	}
	return 0
}

func BenchmarkRoundOf8Seats(b *testing.B) {
	for b.Loop() {
		dir := b.TempDir()
		took := medians(roundTime(b, dir, 8, 1000), twoBareCommits(b))
		b.ReportMetric(took[0], "ms/round")
		b.ReportMetric(took[1], "ms/two-bare-commits")
		b.ReportMetric(took[0]/took[1], "x-bare")
		b.ReportMetric(bytesOf(dir, wallet.JournalFile)/float64(booksOf(b, dir).Meters.Rounds), "journal-B/round")
	}
}

func BenchmarkRoundOf250Seats(b *testing.B) {
	for b.Loop() {
		took := medians(roundTime(b, b.TempDir(), 250, 100), twoBareCommits(b))
		b.ReportMetric(took[0], "ms/round")
		b.ReportMetric(took[0]/took[1], "x-bare")
	}
}

// BenchmarkLongJournal compares a long journal with one of a thousand rounds.
// It plays the long one up to ROULETTE_LONG_ROUNDS, in ROULETTE_LONG_DIR if
// that is to be kept for another run: a million take 3 GB and many minutes.
func BenchmarkLongJournal(b *testing.B) {
	rounds, err := strconv.ParseInt(cmp.Or(os.Getenv("ROULETTE_LONG_ROUNDS"), "10000"), 10, 64)
	succeeds(b, err)
	short, long := b.TempDir(), cmp.Or(os.Getenv("ROULETTE_LONG_DIR"), b.TempDir())
	if wallet.Exists(long) {
		rounds = max(0, rounds-booksOf(b, long).Meters.Rounds)
	}
	commandTime(b, "simulate", "--data", short, "--rounds", "1000")()
	commandTime(b, "simulate", "--data", long, "--rounds", fmt.Sprint(rounds))()
	compare := func(name string, work func(b *testing.B, dir string) func() float64) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				took := medians(work(b, long), work(b, short))
				b.ReportMetric(float64(booksOf(b, long).Meters.Rounds), "rounds")
				b.ReportMetric(took[0], "ms")
				b.ReportMetric(took[0]/took[1], "x-thousand")
			}
		})
	}
	compare("recall", recallTime)
	compare("report", func(b *testing.B, dir string) func() float64 {
		return commandTime(b, "report", "--data", dir, "--shift", "1")
	})
	compare("pages", pagesTime)
	compare("meters", func(b *testing.B, dir string) func() float64 {
		return commandTime(b, "report", "meters", "--data", dir)
	})
	compare("export 500 rounds", func(b *testing.B, dir string) func() float64 {
		return commandTime(b, "export", "--data", dir, "--round", "400-899")
	})
	compare("start to first round", func(b *testing.B, dir string) func() float64 {
		return commandTime(b, "simulate", "--data", dir, "--rounds", "1")
	})
	compare("kiosk start to cloth", func(b *testing.B, dir string) func() float64 {
		room := newDesktop(b)
		return func() float64 {
			start := time.Now()
			defer room.open(dir).Kill()
			return 1000 * time.Since(start).Seconds()
		}
	})
	compare("round", func(b *testing.B, dir string) func() float64 { return roundTime(b, dir, 8, 300) })
	b.Run("log beside an audit", func(b *testing.B) {
		for b.Loop() {
			b.ReportMetric(logBesideAudit(b, long)/1e6, "peak-WAL-MB")
		}
	})
}

func consoleOf(b *testing.B, dir string) *table.Conn {
	running, err := table.OpenPractice(dir, table.Options{})
	succeeds(b, err)
	b.Cleanup(func() { running.Close() })
	return running.Connect(table.Grant{Post: books.ConsolePost})
}

// pagesTime fetches a page of each list that a screen reads from the journal.
func pagesTime(b *testing.B, dir string) func() float64 {
	console, page := consoleOf(b, dir), table.Page{Limit: 8}
	return func() float64 {
		start := time.Now()
		for _, query := range []table.Command{
			table.Recall{Limit: page.Limit}, table.Recall{Limit: page.Limit, Seat: 3}, table.Events{Page: page}, table.Slips{Page: page}, table.Shifts{Page: page},
		} {
			_, err := table.Send(b.Context(), console, query)
			succeeds(b, err)
		}
		return 1000 * time.Since(start).Seconds()
	}
}

// recallTime finds rounds from all over the journal, by number and by time, with their signed records.
func recallTime(b *testing.B, dir string) func() float64 {
	const pairs = 200
	rounds := booksOf(b, dir).Round - 1
	console := consoleOf(b, dir)
	return func() float64 {
		start := time.Now()
		for range pairs {
			reply, err := table.Send(b.Context(), console, table.Recall{Round: 1 + rand.N(rounds)})
			succeeds(b, err)
			_, err = table.Send(b.Context(), console, table.Recall{At: reply.Rounds[0].ReservedAt})
			succeeds(b, err)
		}
		return 1000 * time.Since(start).Seconds() / (2 * pairs)
	}
}

// logBesideAudit returns the most bytes that the write-ahead log has while
// bots play at full speed and audits follow one another, for five seconds or more.
func logBesideAudit(b *testing.B, dir string) (peak float64) {
	play := disktest.Start(b, endlessPlay(dir))
	defer play.Kill()
	play.AwaitLine()
	for start := time.Now(); time.Since(start) < 5*time.Second; {
		audit := disktest.Start(b, exec.Command("roulette", "audit", "--data", dir))
		for ; !audit.Ended(); time.Sleep(5 * time.Millisecond) {
			peak = max(peak, bytesOf(dir, wallet.JournalFile+"-wal"))
		}
		if audit.Status() != 0 || play.Ended() {
			b.Fatal(audit.Said(), play.Said())
		}
	}
	return peak
}
