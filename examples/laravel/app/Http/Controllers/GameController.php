<?php

namespace App\Http\Controllers;

use App\Models\Game;
use App\Models\Provider;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Str;

class GameController extends Controller
{
    public function providers(): JsonResponse
    {
        return $this->ok(Provider::with('games')->get()->map(fn (Provider $provider) => [
            'code' => $provider->code,
            'name' => $provider->name,
            'categories' => $provider->games->pluck('category')->unique()->values(),
        ]));
    }

    public function index(Request $request): JsonResponse
    {
        $request->validate([
            'category' => 'nullable|string',
            'provider_code' => 'nullable|string',
            'search' => 'nullable|string',
            'per_page' => 'nullable|integer|between:1,100',
        ]);

        $page = Game::where(array_filter($request->only('category', 'provider_code')))
            // The code is the name without capitals or accents.
            ->where('code', 'like', '%'.Str::slug($request->input('search') ?? '').'%')
            ->orderBy('id')
            ->paginate($request->input('per_page'));

        return response()->json([
            'ok' => true,
            'result' => $page->items(),
            'meta' => [
                'pagination' => [
                    'total' => $page->total(),
                    'count' => $page->count(),
                    'per_page' => (int) $page->perPage(),
                    'current_page' => $page->currentPage(),
                    'total_pages' => $page->lastPage(),
                ],
            ],
        ]);
    }

    public function launch(Request $request): JsonResponse
    {
        $fields = $request->validate(['game_code' => 'required|string|exists:games,code']);
        $ticket = (string) Str::uuid();

        Cache::put("table.{$ticket}", [$request->user()->id, $fields['game_code']], now()->addHour());

        return $this->ok(['launch_url' => route('table', $ticket)]);
    }
}
