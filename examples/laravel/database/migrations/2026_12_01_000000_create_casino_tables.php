<?php

use Illuminate\Database\Migrations\Migration;
use Illuminate\Database\Schema\Blueprint;
use Illuminate\Support\Facades\Schema;

class CreateCasinoTables extends Migration
{
    public function up(): void
    {
        Schema::create('players', function (Blueprint $table) {
            $table->id();
            $table->string('username')->unique();
            $table->string('password');
            $table->string('full_name');
            $table->string('phone');
            $table->string('referral_code')->unique();
            $table->foreignId('referrer_id')->nullable();
            $table->string('withdrawal_pin')->nullable();
            $table->string('api_token')->nullable()->unique();
            $table->bigInteger('balance_cents')->default(0);
            $table->timestamps();
        });

        Schema::create('payment_methods', function (Blueprint $table) {
            $table->id();
            $table->string('type');
            $table->string('label');
            $table->bigInteger('min_cents');
            $table->bigInteger('max_cents');
        });

        Schema::create('deposits', function (Blueprint $table) {
            $table->id();
            $table->foreignId('player_id')->index();
            $table->string('reference')->unique();
            $table->string('payment_type');
            $table->bigInteger('amount_cents');
            $table->string('status');
            $table->timestamp('expires_at');
            $table->timestamps();
        });

        Schema::create('pix_accounts', function (Blueprint $table) {
            $table->unsignedBigInteger('id')->primary();
            $table->foreignId('player_id')->index();
            $table->string('holder_name');
            $table->string('cpf');
            $table->string('pix_key_type');
            $table->string('pix_key');
            $table->timestamps();
        });

        Schema::create('withdrawals', function (Blueprint $table) {
            $table->id();
            $table->foreignId('player_id')->index();
            $table->foreignId('pix_account_id');
            $table->string('reference')->unique();
            $table->bigInteger('amount_cents');
            $table->bigInteger('fee_cents');
            $table->string('status');
            $table->timestamps();
        });

        Schema::create('providers', function (Blueprint $table) {
            $table->string('code')->primary();
            $table->string('name');
        });

        Schema::create('games', function (Blueprint $table) {
            $table->id();
            $table->string('provider_code');
            $table->string('code')->unique();
            $table->string('name');
            $table->string('category');
        });
    }
}
