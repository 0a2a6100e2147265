<?php

namespace App\Http\Controllers\StandIns;

use App\Models\Withdrawal;
use Illuminate\Http\Response;

/** Stands in for the staff who review withdrawals. */
class BackOfficeController
{
    public function approve(Withdrawal $withdrawal): Response
    {
        $withdrawal->close('sent');

        return response()->noContent();
    }

    public function reject(Withdrawal $withdrawal): Response
    {
        $withdrawal->close('rejected');

        return response()->noContent();
    }
}
