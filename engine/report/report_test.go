package report_test

import (
	"bytes"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/report"
	"roulette/engine/settings"
	"roulette/engine/wallet"
	"roulette/engine/wallet/wallettest"
)

const day = books.Millis(24 * time.Hour / time.Millisecond)

type form func(*report.Report, io.Writer) error

func write(t *testing.T, j *wallettest.Journal, kind report.Kind, period report.Period, as form) string {
	t.Helper()
	r, err := report.Read(t.Context(), j.Wallet.Reader, kind, period)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := as(r, &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// record is a row of CSV by its header.
type record map[string]string

func records(t *testing.T, j *wallettest.Journal, kind report.Kind, period report.Period) (rows []record) {
	t.Helper()
	table, err := csv.NewReader(strings.NewReader(write(t, j, kind, period, (*report.Report).WriteCSV))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, cells := range table[1:] {
		row := record{}
		for i, key := range table[0] {
			row[key] = cells[i]
		}
		if len(row) != len(cells) {
			t.Fatalf("two columns share a name: %v", table[0])
		}
		rows = append(rows, row)
	}
	return rows
}

func (r record) has(t *testing.T, want record) {
	t.Helper()
	for key, value := range want {
		if got, ok := r[key]; got != value || !ok {
			t.Errorf("%s is %q, want %q", key, got, value)
		}
	}
}

// sum adds a column up, in minor units if it has decimals.
func sum(t *testing.T, rows []record, key string) (total int) {
	t.Helper()
	for _, row := range rows {
		n, err := strconv.Atoi(strings.Replace(row[key], ".", "", 1))
		if err != nil {
			t.Fatal(err)
		}
		total += n
	}
	return total
}

func TestAShiftWorkedOutOnPaper(t *testing.T) {
	j := wallettest.New(t, 1)
	j.Configure(func(s *settings.Settings) { s.RealWheel = true })
	j.Append(&books.CloseShift{Counted: 2_000_000}, &books.OpenShift{Float: 50_000}, &books.Cash{Movement: books.BuyIn, Seat: 3, Amount: 10_000})
	j.Reserve("17=100 red=500", "black=1000")
	j.Append(&books.Settle{Pocket: 17}) // 36.00 and 20.00 come back
	j.Reserve("1=200")
	j.Append(&books.Cancel{Reason: "A chip fell"},
		&books.Cash{Movement: books.CashOut, Seat: 1, Amount: 2550},
		&books.Cash{Movement: books.Adjust, Seat: 2, Amount: -100, Reason: "Overpaid"})

	open := records(t, j, report.OfShifts, report.Period{Shift: 2})[0]
	open.has(t, record{"status": "open", "closed": "", "expected": "", "counted": "", "difference": "", "signed_hash": j.State.Head.Text()})

	j.Append(&books.CloseShift{Counted: 57_400})
	closing := j.State.Head
	j.Append(&books.OpenShift{})
	records(t, j, report.OfShifts, report.Period{Shift: 2})[0].has(t, record{
		"shift": "2", "status": "closed", "first_round": "1", "last_round": "2", "rounds": "1", "voids": "1",
		"float": "500.00", "drop": "100.00", "paid_out": "25.50", "expected": "574.50", "counted": "574.00", "difference": "-0.50",
		"wagered": "16.00", "won": "56.00", "table_win": "-40.00",
		"owed_before": "20000.00", "adjusted": "-1.00", "owed": "20113.50", "signed_hash": closing.Text(),
	})
	for _, as := range []form{(*report.Report).WriteText, (*report.Report).WriteHTML} {
		text := write(t, j, report.OfShifts, report.Period{}, as)
		for _, want := range []string{"Shift 3, still open", "Shifts 1 to 3 together", "−0.50", "20,113.50", closing.Text()} {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in:\n%s", want, text)
			}
		}
	}
}

func TestRoundsAndShiftsSumToTheMeters(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	j.Configure(func(s *settings.Settings) { s.RealWheel = true })
	j.Reserve("red=500")
	j.Append(&books.Settle{Pocket: 0}, &books.CloseShift{})

	meters, rounds := records(t, j, report.OfMeters, report.Period{}), records(t, j, report.OfRounds, report.Period{})
	shifts := records(t, j, report.OfShifts, report.Period{})
	for _, key := range []string{"wagered", "won", "table_win"} {
		if want := sum(t, meters, key); want == 0 || sum(t, rounds, key) != want || sum(t, shifts, key) != want {
			t.Errorf("%s: rounds %d, shifts %d, meters %d", key, sum(t, rounds, key), sum(t, shifts, key), want)
		}
	}
	var statuses []string
	for _, row := range rounds {
		statuses = append(statuses, row["round"]+" "+row["status"])
	}
	const want = "1 settled,2 settled,3 voided,4 refunded,5 settled,6 settled,6 corrected,7 settled,8 settled,9 settled,10 settled, surrendered"
	if got := strings.Join(statuses, ","); got != want {
		t.Fatalf("got %s", got)
	}
	rounds[6].has(t, record{"pocket": "0 green", "note": "changed from 5 red by Supervisor A: Misread; real wheel, not provably fair"})
	rounds[11].has(t, record{"won": "2.50"})
}

func TestAnyMomentSplitsTheMetersExactly(t *testing.T) {
	j := wallettest.Eventful(t, 2)
	whole := records(t, j, report.OfMeters, report.Period{})
	for rows, err := range j.Wallet.Scan(1, wallet.Last) {
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range rows {
			for _, cut := range []books.Millis{row.At, row.At + 1} {
				early, late := report.Period{Until: cut}, report.Period{From: cut}
				halves := append(records(t, j, report.OfMeters, early), records(t, j, report.OfMeters, late)...)
				for _, key := range []string{"drop", "paid_out", "wagered", "won", "rounds", "voids"} {
					if sum(t, halves, key) != sum(t, whole, key) {
						t.Fatalf("cut at entry %d: %s is %d, not %d", row.Seq, key, sum(t, halves, key), sum(t, whole, key))
					}
				}
				if sum(t, records(t, j, report.OfRounds, late), "won") != sum(t, halves[1:], "won") {
					t.Fatalf("cut at entry %d: the rounds differ from the meters", row.Seq)
				}
				if n := len(records(t, j, report.OfShifts, early)) + len(records(t, j, report.OfShifts, late)); n != 2 {
					t.Fatalf("cut at entry %d: %d shifts", row.Seq, n)
				}
			}
		}
	}
	lastDay := records(t, j, report.OfShifts, report.Period{From: j.Now - day/2, Until: j.Now + day/2})
	if len(lastDay) != 1 {
		t.Fatalf("the last day has %d shifts", len(lastDay))
	}
	lastDay[0].has(t, record{"shift": "2", "rounds": "2"})
	records(t, j, report.OfMeters, report.Period{From: j.Now + day, Until: j.Now + 2*day})[0].has(t, record{"rounds": "0", "owed_before": whole[0]["owed"]})
}

func TestDatesOutOfOrderAreRefused(t *testing.T) {
	j := wallettest.New(t, 1)
	began := j.Now
	j.Play("red=100")
	j.Now -= 60_000
	j.Play("red=100")
	j.Now -= 60_000
	j.Play("red=100")
	_, err := report.Read(t.Context(), j.Wallet.Reader, report.OfMeters, report.Period{From: began - day, Until: began + day})
	if err == nil || !strings.Contains(err.Error(), "clock was set back") {
		t.Fatalf("got %v", err)
	}
}

func TestTextStaysText(t *testing.T) {
	for name, want := range map[string]string{
		`=HYPERLINK("x")`: `'=HYPERLINK("x")`, "+1": "'+1", " -1": "' -1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1",
		"a;=1+1": "a;'=1+1", `Anne-Marie, "A"`: `Anne-Marie, "A"`, "<script>": "<script>",
	} {
		j := wallettest.New(t, 1)
		j.Configure(func(s *settings.Settings) { s.Name = name })
		j.Reserve("red=100")
		j.Append(&books.HandOver{To: name}, &books.Cancel{Reason: name, Seed: j.Seed()})
		records(t, j, report.OfShifts, report.Period{})[0].has(t, record{"croupier": want, "table": want})
		for _, kind := range []report.Kind{report.OfShifts, report.OfRounds} {
			if page := write(t, j, kind, report.Period{}, (*report.Report).WriteHTML); strings.Contains(page, "<script") {
				t.Errorf("markup got into the page of %s", kind)
			}
		}
	}
}

func TestForgedFiguresAreNotReported(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	for kind, forgery := range map[report.Kind]string{
		report.OfShifts: `UPDATE entries SET body = replace(body, '"counted":0', '"counted":9') WHERE kind = 'close-shift'`,
		report.OfRounds: `UPDATE entries SET body = replace(body, '17=', '18=') WHERE key = '1-reserve'`,
	} {
		dir, db := j.Unguarded(t)
		if _, err := db.Exec(forgery); err != nil {
			t.Fatal(err)
		}
		journal, err := wallet.OpenReader(dir)
		if err != nil {
			t.Fatal(err)
		}
		defer journal.Close()
		r, err := report.Read(t.Context(), journal, kind, report.Period{})
		if err == nil {
			err = r.WriteText(io.Discard)
		}
		if err == nil || !strings.Contains(err.Error(), "hash does not match") {
			t.Errorf("%s: got %v", kind, err)
		}
	}
}
