<?php

namespace App\Http\Controllers\StandIns;

use App\Models\Game;
use App\Models\Player;
use Illuminate\Contracts\View\View;
use Illuminate\Http\RedirectResponse;
use Illuminate\Support\Facades\Cache;

/** Stands in for a game studio. Every bet loses, so that a test knows the balance. */
class TableController
{
    private const STAKE_CENTS = 2_50;

    public function show(string $ticket): View
    {
        return view('table', $this->seat($ticket) + ['stake' => self::STAKE_CENTS]);
    }

    public function bet(string $ticket): RedirectResponse
    {
        $this->seat($ticket)['player']->debit(self::STAKE_CENTS);

        return redirect()->route('table', $ticket);
    }

    private function seat(string $ticket): array
    {
        [$playerId, $gameCode] = Cache::get("table.{$ticket}") ?? abort(404);

        return ['player' => Player::find($playerId), 'game' => Game::firstWhere('code', $gameCode)];
    }
}
