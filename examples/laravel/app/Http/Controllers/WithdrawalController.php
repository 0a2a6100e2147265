<?php

namespace App\Http\Controllers;

use App\Exceptions\Refusal;
use App\Http\Requests\RecordsRequest;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Http\Response;
use Illuminate\Support\Facades\DB;
use Illuminate\Support\Facades\Hash;
use Illuminate\Validation\Rule;

class WithdrawalController extends Controller
{
    public function rules(): JsonResponse
    {
        return $this->ok(config('casino.withdrawals'));
    }

    public function setPin(Request $request): Response
    {
        $fields = $request->validate(['pin' => 'required|string|digits:6|confirmed']);

        if ($request->user()->has_withdrawal_pin) {
            throw new Refusal('Você já tem uma senha de saque.', 200);
        }

        $request->user()->update(['withdrawal_pin' => Hash::make($fields['pin'])]);

        return response()->noContent();
    }

    public function index(RecordsRequest $request): JsonResponse
    {
        return $this->ok($request->narrow($request->user()->withdrawals())->paginate($request->input('limit')));
    }

    public function store(Request $request): JsonResponse
    {
        $player = $request->user();
        $rules = config('casino.withdrawals');

        $fields = $request->validate([
            'amount_cents' => "required|integer|between:{$rules['min_cents']},{$rules['max_cents']}",
            'pix_account_id' => ['required', 'integer', Rule::exists('pix_accounts', 'id')->where('player_id', $player->id)],
            'pin' => 'required|string',
        ]);

        if (! Hash::check($fields['pin'], $player->withdrawal_pin)) {
            throw new Refusal('A senha de saque não confere.', 200);
        }

        $cents = (int) $fields['amount_cents'];

        return $this->ok(DB::transaction(function () use ($player, $cents, $fields, $rules) {
            $player->debit($cents);

            return $player->withdrawals()->create([
                'pix_account_id' => (int) $fields['pix_account_id'],
                'amount_cents' => $cents,
                'fee_cents' => (int) round($cents * $rules['fee_percent'] / 100),
            ]);
        }));
    }
}
