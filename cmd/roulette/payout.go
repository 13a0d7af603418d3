package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"roulette/cmd/internal/cli"
	"roulette/engine/money"
	"roulette/engine/rules"
)

type payoutCommand struct {
	Pocket   string         `required:"" placeholder:"P" help:"The pocket that came: 0 to 36, or 00."`
	Wheel    rules.Wheel    `default:"european" help:"european or american."`
	ZeroRule rules.ZeroRule `default:"none" help:"What zero does to even-money bets: none, partage or prison."`
	Currency string         `default:"credits" placeholder:"CODE" help:"A code such as JPY, for amounts with other than two decimals."`
	JSON     bool           `help:"Write JSON, with amounts in minor units."`
	Bets     []string       `arg:"" name:"bet=amount" sep:"none" help:"A bet and its amount, such as 17=5 or red=2.50."`
}

func (payoutCommand) Help() string {
	return `No table limits apply. A return includes the stake.

Layout bets: 17, 17/20, 13/14/15, 0/1/2, 25/26/28/29, basket, 1/2/3/4/5/6, dozen1, column3, red, black, odd, even, low, high.

Call bets, whose amount is for each piece: voisins, tiers, orphelins, orphelins-plein, jeu-zero, 17+2, finale7, finale4/7, complete17.

Example: roulette payout --pocket 17 17=5 black=2.50 orphelins=1`
}

type paidBet struct {
	Bet    rules.Bet    `json:"bet"`
	Stake  money.Amount `json:"stake"`
	Return money.Amount `json:"return"`
	Prison money.Amount `json:"prison,omitzero"`
}

type paidSlip struct {
	Stake  money.Amount `json:"stake"`
	Return money.Amount `json:"return"`
	Prison money.Amount `json:"prison,omitzero"`
	Bets   []paidBet    `json:"bets"`
}

func (c *payoutCommand) Run() error {
	currency, err := money.ParseCurrency(c.Currency)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	paid, err := c.pay(currency)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	if c.JSON {
		return cli.PrintJSON(paid)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	row := func(name string, stake, returned, prison money.Amount) {
		fmt.Fprintf(out, "%s\tstake %s\treturn %s", name, currency.Plain(stake), currency.Plain(returned))
		if prison > 0 {
			fmt.Fprintf(out, "\tin prison %s", currency.Plain(prison))
		}
		fmt.Fprintln(out)
	}
	for _, bet := range paid.Bets {
		row(bet.Bet.Title(), bet.Stake, bet.Return, bet.Prison)
	}
	row("Total", paid.Stake, paid.Return, paid.Prison)
	return out.Flush()
}

func (c *payoutCommand) pay(currency money.Currency) (paid paidSlip, err error) {
	pocket, err := c.Wheel.ParsePocket(c.Pocket)
	if err != nil {
		return paid, err
	}
	var slip rules.Slip
	for _, text := range c.Bets {
		chips, err := c.parse(text, currency)
		if err != nil {
			return paid, err
		}
		slip = slip.Plus(chips)
		if err := c.Wheel.Check(slip); err != nil {
			return paid, err
		}
	}
	for outcome := range rules.Outcomes(slip, nil, pocket, c.ZeroRule) {
		bet := paidBet{Bet: outcome.Bet, Stake: outcome.Amount, Return: outcome.Return}
		if outcome.Imprisoned {
			bet.Prison = outcome.Amount
		}
		paid = paidSlip{paid.Stake + bet.Stake, paid.Return + bet.Return, paid.Prison + bet.Prison, append(paid.Bets, bet)}
	}
	return paid, nil
}

func (c *payoutCommand) parse(text string, currency money.Currency) (rules.Slip, error) {
	name, amount, ok := strings.Cut(text, "=")
	if !ok {
		return nil, fmt.Errorf("%q has no amount: write a bet like 17/20=5", text)
	}
	call, err := c.Wheel.ParseCall(name)
	if err != nil {
		return nil, err
	}
	each, err := currency.Parse(amount)
	if err != nil {
		return nil, err
	}
	chips := call.Slip(each)
	return chips, c.Wheel.Check(chips)
}
