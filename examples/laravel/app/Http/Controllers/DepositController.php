<?php

namespace App\Http\Controllers;

use App\Http\Requests\RecordsRequest;
use App\Models\PaymentMethod;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;

class DepositController extends Controller
{
    public function methods(): JsonResponse
    {
        return $this->ok(PaymentMethod::all());
    }

    public function index(RecordsRequest $request): JsonResponse
    {
        return $this->ok($request->narrow($request->user()->deposits())->cursorPaginate($request->input('limit')));
    }

    public function store(Request $request): JsonResponse
    {
        $request->validate([
            'payment_id' => 'required|integer|exists:payment_methods,id',
            'amount_cents' => 'required|integer',
        ]);

        $method = PaymentMethod::find($request->input('payment_id'));

        $request->validate(['amount_cents' => "integer|between:{$method->min_cents},{$method->max_cents}"]);

        $deposit = $request->user()->deposits()->create([
            'payment_type' => $method->type,
            'amount_cents' => (int) $request->input('amount_cents'),
            'expires_at' => now()->addMinutes(30),
        ]);

        return $this->ok(['reference' => $deposit->reference, 'checkout_url' => route('cashier', $deposit, false)]);
    }
}
