<?php

use Illuminate\Database\Migrations\Migration;
use Illuminate\Database\Schema\Blueprint;
use Illuminate\Support\Facades\Schema;

class CreateIdempotencyKeysTable extends Migration
{
    public function up(): void
    {
        Schema::create('idempotency_keys', function (Blueprint $table) {
            $table->char('id', 64)->primary();
            $table->char('fingerprint', 64);
            $table->unsignedBigInteger('claimed_at')->index();
            // These three are null until the first request has its reply.
            $table->unsignedSmallInteger('status')->nullable();
            $table->string('content_type')->nullable();
            $table->longText('body')->nullable();
        });
    }

    public function down(): void
    {
        Schema::dropIfExists('idempotency_keys');
    }
}
