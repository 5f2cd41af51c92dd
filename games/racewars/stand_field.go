package racewars

// These bound every last stand, dealt or loaded, and with that every search.
const (
	mostInLineUp = 4
	mostLife     = 20
)

// In a last stand the player's squad is the first, as in the underdog.
const (
	playerSide = First
	enemySide  = Second
)

// standFigures hold each creature's blow, and its hit points with its armour counted in, in tens.
// The Archmage is too strong to take part.
var standFigures = map[Creature]struct{ attack, fullLife int }{
	{race: Orc}:                    {3, 14},
	{race: Undead}:                 {3, 17},
	{race: Human}:                  {8, 26},
	{race: NightElf}:               {5, 15},
	{race: Orc, leader: true}:      {4, 17},
	{race: Undead, leader: true}:   {7, 39},
	{race: NightElf, leader: true}: {14, 45},
}

// A Unit is a creature of a last stand at one moment.
type Unit struct {
	Creature
	Enemy  bool
	Place  int // in its line-up, from 0
	Attack int
	// Life is 0 for the dead. StartLife is what the puzzle began with, and FullLife that of the unwounded.
	Life, StartLife, FullLife int
}

// A Blow is one unit's strike at another. Both are as they were before it.
type Blow struct {
	Attacker, Target Unit
	// Damage is the whole blow, even if the target had less life.
	Damage int
	// Chosen is false for an enemy's blow, and for the player's once a single enemy is left.
	Chosen bool
}

// Left returns the target's life after the blow.
func (b Blow) Left() int { return max(0, b.Target.Life-b.Damage) }

// Kills reports whether the target died of the blow.
func (b Blow) Kills() bool { return b.Left() == 0 }

// Doubled reports whether the attacker's element beat the target's.
func (b Blow) Doubled() bool { return b.Attacker.Beats(b.Target.Creature) }

// A member is a creature of a line-up, with the life that it begins with.
type member struct {
	Race   Race `json:"race"`
	Leader bool `json:"leader,omitempty"`
	Life   int  `json:"life"`
}

func (m member) creature() Creature { return Creature{m.Race, m.Leader} }

// A standField is all that stays the same in a battle. Play, the search and the dealer share its one strike.
type standField struct {
	lineUps [2][]member
	start   position
	attack  [2][mostInLineUp]int8
}

func newStandField(lineUps [2][]member) standField {
	f := standField{lineUps: lineUps}
	for side, lineUp := range lineUps {
		for place, m := range lineUp {
			f.start.life[side][place] = int8(m.Life)
			f.attack[side][place] = int8(standFigures[m.creature()].attack)
		}
	}
	return f
}

func (f *standField) damage(side Side, attacker, target int) int8 {
	if f.lineUps[side][attacker].creature().Beats(f.lineUps[side.Other()][target].creature()) {
		return 2 * f.attack[side][attacker]
	}
	return f.attack[side][attacker]
}

// strike plays the player's blow at a living enemy, and all that follows until the next choice or the end.
// It returns how many of those blows were the player's, and appends every blow to log unless that is nil.
func (f *standField) strike(p *position, enemy int, log *[]Blow) (playerBlows int) {
	for target, chosen := enemy, true; ; chosen = false {
		side, attacker := p.striker()
		if log != nil {
			blow := f.blow(*p, side, attacker, target)
			blow.Chosen = chosen
			*log = append(*log, blow)
		}
		if side == playerSide {
			playerBlows++
		}
		life := &p.life[side.Other()][target]
		*life = max(0, *life-f.damage(side, attacker, target))
		if p.over() {
			return playerBlows
		}

		p.passTurn()
		side, _ = p.striker()
		target = p.firstLiving(side.Other())
		if side == playerSide && p.enemyLivesBehind(target) {
			return playerBlows
		}
	}
}

// play returns the position after a series of choices from p, and all the blows on the way.
func (f *standField) play(p position, enemies ...int) (after position, blows []Blow) {
	for _, enemy := range enemies {
		f.strike(&p, enemy, &blows)
	}
	return p, blows
}

func (f *standField) blow(p position, side Side, attacker, target int) Blow {
	return Blow{
		Attacker: f.unit(p, side, attacker),
		Target:   f.unit(p, side.Other(), target),
		Damage:   int(f.damage(side, attacker, target)),
	}
}

func (f *standField) unit(p position, side Side, place int) Unit {
	m := f.lineUps[side][place]
	return Unit{
		Creature:  m.creature(),
		Enemy:     side == enemySide,
		Place:     place,
		Attack:    int(f.attack[side][place]),
		Life:      int(p.life[side][place]),
		StartLife: m.Life,
		FullLife:  standFigures[m.creature()].fullLife,
	}
}
