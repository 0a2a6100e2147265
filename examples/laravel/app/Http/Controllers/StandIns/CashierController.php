<?php

namespace App\Http\Controllers\StandIns;

use App\Models\Deposit;
use Illuminate\Contracts\View\View;
use Illuminate\Http\RedirectResponse;
use Illuminate\Http\Request;

/** Stands in for a payment provider's page. */
class CashierController
{
    public function show(Deposit $deposit): View
    {
        return view('cashier', ['deposit' => $deposit]);
    }

    public function update(Request $request, Deposit $deposit): RedirectResponse
    {
        $fields = $request->validate(['status' => 'required|string|in:paid,declined,canceled']);

        $deposit->close($fields['status']);

        return redirect()->away(config('casino.site_url').'/recharge-payment');
    }
}
