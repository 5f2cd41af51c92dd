package minescmd

import (
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func drawDuel(_ *router.Request, g *duel) (*discord.Message, error) {
	return render.Duel(g.Speaks(), viewOfDuel(g)), nil
}

func viewOfDuel(g *duel) view.Duel {
	s, board := g.State, g.State.Game
	v := view.Duel{
		ID: g.ControlID(), Players: [2]view.Duellist{{User: g.Starter()}, {User: g.User(opponentSeat)}},
		Level: s.Level, OpenSeat: hasOpenSeat(g), Lapses: g.Moved.Add(duelIdleLimit), Closed: s.Closed,
	}
	if board == nil {
		return v
	}
	v.Cells, v.Moves, v.Turn = duelCells(board), board.Moves(), board.Turn()
	v.Winner, v.Over = board.Winner()
	v.Forfeit, v.Honours, v.NextLevel = s.Forfeit, g.Honours, s.nextLevel()
	for seat, wins := range s.wins() {
		player := mines.Player(seat)
		v.Players[seat] = view.Duellist{
			User: g.User(seat), Mines: board.Score(player), Wins: wins,
			LastTurn: board.LastTurn(player), WantsRematch: s.WantsRematch[seat],
		}
	}
	return v
}

func duelCells(board *mines.Duel) [][]view.DuelCell {
	rows := make([][]view.DuelCell, mines.DuelSize().Height)
	for cell := range mines.DuelSize().Cells() {
		shown := view.DuelCell{Cell: cell, Face: board.Face(cell)}
		shown.Finder, shown.Found = board.Finder(cell)
		rows[cell.Row] = append(rows[cell.Row], shown)
	}
	return rows
}
